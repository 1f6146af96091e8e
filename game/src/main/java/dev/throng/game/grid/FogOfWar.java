package dev.throng.game.grid;

import dev.throng.collections.CheckReturnValue;
import dev.throng.game.body.Cover;
import dev.throng.game.path.TileMap;
import dev.throng.game.perception.Opaque;
import dev.throng.game.perception.Perception;
import dev.throng.world.Feature;
import dev.throng.world.Field;
import dev.throng.world.SpaceSpec;
import dev.throng.world.WorldBuilder;
import dev.throng.world.runtime.SystemSpec;

/**
 * Keeps every {@link Fog} current. A cell is visible if its centre is in range of a {@link Revealer} and the line
 * between them is clear. What holds that centre does not block the line, so walls are revealed. It is immutable.
 */
@CheckReturnValue
public final class FogOfWar implements Feature {
    /** The name of its system, for {@code before} and {@code after}. */
    public static final String SYSTEM = "FogOfWar.reveal";

    private final SpaceSpec revealers;
    private final Cover cover;
    private final int interval;
    private final String phase;

    private FogOfWar(SpaceSpec revealers, Cover cover, int interval, String phase) {
        this.revealers = revealers;
        this.cover = cover;
        this.interval = interval;
        this.phase = phase;
    }

    /** Describes fog over the plane of two position fields. In a 3D world, give the two that span the ground. */
    public static FogOfWar at(Field<?> x, Field<?> y) {
        SpaceSpec revealers = SpaceSpec.at(x, y)
                .named("FogOfWar.revealers")
                .auxiliary()
                .radius(Revealer_.RANGE)
                .layers(Revealer_.TEAMS);
        return new FogOfWar(revealers, Cover.none("FogOfWar"), 1, "late");
    }

    /** Lets the {@link Opaque} entities that a 2D spec describes cast shadows. */
    public FogOfWar blockedBy(SpaceSpec walls) {
        return new FogOfWar(revealers, cover.and(walls, 2), interval, phase);
    }

    /** Lets a map's walls cast shadows in one realm, as {@link Perception#blockedBy(TileMap, double, int)} does. */
    public FogOfWar blockedBy(TileMap map, double tileSize, int realm) {
        return new FogOfWar(revealers, cover.and(map, tileSize, realm), interval, phase);
    }

    /** Updates only in ticks whose number is a multiple of this. */
    public FogOfWar every(int ticks) {
        return new FogOfWar(revealers, cover, ticks, phase);
    }

    /** Runs it in another phase than {@code late}. */
    public FogOfWar phase(String phase) {
        return new FogOfWar(revealers, cover, interval, phase);
    }

    @Override
    public void addTo(WorldBuilder builder) {
        builder.space(revealers);
        cover.spaces().forEach(builder::space);
        builder.systems(SystemSpec.each(SYSTEM, setup -> new Revealing(setup, revealers, cover))
                .parallel()
                .every(interval)
                .phase(phase));
    }
}
