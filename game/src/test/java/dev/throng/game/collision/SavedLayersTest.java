package dev.throng.game.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.game.arena.Arena;
import dev.throng.world.SaveException;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.save.WorldState;
import org.junit.jupiter.api.Test;

class SavedLayersTest {
    private static final CollisionLayers FIRST = CollisionLayers.named("ship", "bullet");
    private static final long BULLET = 1L << 32;

    private static WorldBuilder builder(CollisionLayers layers) {
        return World.builder()
                .workers(1)
                .onCreate(world -> world.spawn(Collider.on(FIRST.mask("bullet"))))
                .with(Collisions.among(Arena.balls(false)).layers(layers));
    }

    private static WorldState savedBy(CollisionLayers layers) {
        try (World world = builder(layers).build()) {
            return WorldState.of(world);
        }
    }

    private static WorldState playedBy(CollisionLayers layers, WorldState state) {
        try (World world =
                builder(layers).discard("layer bullet").startFrom(state).build()) {
            world.tick(0.1f);
            return WorldState.of(world);
        }
    }

    private static void assertRefused(CollisionLayers layers, WorldState state, String line) {
        assertThatThrownBy(() -> builder(layers).startFrom(state).build())
                .isInstanceOf(SaveException.class)
                .hasMessageContaining(line);
    }

    @Test
    void aBitThatWouldMeanAnotherLayerIsRefusedWithTheLineToWrite() {
        WorldState state = savedBy(FIRST);
        assertRefused(CollisionLayers.named("bullet", "ship"), state, "\"ship\", \"bullet\".");
        assertRefused(CollisionLayers.named("coin", "ship", "bullet"), state, "\"ship\", \"bullet\", \"coin\".");
        assertRefused(CollisionLayers.named("bullet"), state, "\"ship\", \"bullet\".");
        assertRefused(CollisionLayers.named("ship", "shot"), state, "discard(\"layer bullet\")");
    }

    @Test
    void layersMayBeAddedAndRenamed() {
        CollisionLayers second = CollisionLayers.named("ship", "shot", "coin");
        WorldState state = playedBy(second.ignoreAll().allow("ship", "coin"), savedBy(FIRST));
        try (World world = builder(CollisionLayers.named("ship", "shot", "coin"))
                .startFrom(state)
                .build()) {
            assertThat(second.names(world.get(BULLET, Collider_.TYPE).layers())).containsExactly("shot");
        }
        assertRefused(CollisionLayers.named("ship", "shot", "gem"), state, "\"coin\" where the program has \"gem\"");
    }

    @Test
    void theBitOfADroppedLayerIsNotGivenAwayUnasked() {
        WorldState state = playedBy(CollisionLayers.named("ship"), savedBy(FIRST));
        assertRefused(CollisionLayers.named("ship", "coin"), state, "\"bullet\" where the program has \"coin\"");
    }

    @Test
    void aSaveWithoutNamesTakesThePrograms() {
        WorldState state = playedBy(FIRST, savedBy(CollisionLayers.named()));
        assertRefused(CollisionLayers.named("bullet", "ship"), state, "\"ship\" where the program has \"bullet\"");
    }

    @Test
    void aRestoredStateIsCheckedToo() {
        try (World world = builder(CollisionLayers.named("bullet", "ship")).build()) {
            assertThatThrownBy(() -> savedBy(FIRST).restoreInto(world)).hasMessageContaining("\"ship\", \"bullet\".");
        }
    }
}
