package dev.throng.anthill;

import dev.throng.collections.IntList;
import dev.throng.world.RandomStream;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** A nest's site and the ground that is nearer to it than to any other. Tiles are given by their flat indexes. */
final class Territory {
    final int nest;

    /** The tiles near the nest, where the first ants start. */
    final IntList doorstep = new IntList();

    /** The tiles far from it, where food grows. */
    final IntList pasture = new IntList();

    /** Divides up some tiles by their distances from the nest, which must be one of them. */
    Territory(int nest, IntList tiles, IntToDoubleFunction distance) {
        this.nest = nest;
        double farthest =
                Arrays.stream(tiles.toArray()).mapToDouble(distance).max().orElseThrow();
        for (int tile : tiles.toArray()) {
            if (distance.applyAsDouble(tile) <= farthest / 3) {
                doorstep.add(tile);
            }
            if (distance.applyAsDouble(tile) >= farthest / 2) {
                pasture.add(tile);
            }
        }
    }

    int pickPasture(RandomStream random) {
        return pasture.get(random.nextInt(pasture.size()));
    }
}
