package dev.throng.cluster;

/** A part of an {@link Atlas}, with a world of its own. It has no bound where the map ends, and none unless it is a tile. */
public record Zone(String name, double minX, double minY, double maxX, double maxY) {
    /** Says whether a point lies in it. The least sides belong to it, and the greatest do not. */
    public boolean contains(double x, double y) {
        return x >= minX && x < maxX && y >= minY && y < maxY;
    }
}
