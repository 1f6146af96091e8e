package dev.throng.models;

import dev.throng.experiments.Measure;
import dev.throng.world.WorldBuilder;
import java.util.List;

/** A model with its parameters. One tick is one of its steps. */
public interface Model {
    /** Returns a builder of its world, to which a store or a collector can be added. */
    WorldBuilder builder(long seed);

    /** Returns the numbers that show how it behaves. */
    List<Measure> measures();
}
