package dev.throng.swarm.rules;

/** The bits by which queries and colliders tell things apart. */
public final class Layers {
    public static final int HERO = 1;
    public static final int BUGS = 2;
    public static final int HIVES = 4;
    public static final int PICKUPS = 8;
    public static final int SCENERY = 16;
    public static final int FOES = BUGS | HIVES;

    private Layers() {}
}
