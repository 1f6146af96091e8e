/**
 * Experiments on a simulation. A {@link Collector} records one run as it goes, a {@link Sweep} runs a model over a grid of
 * parameters and seeds, and a {@link Series} reads what either wrote.
 *
 * <pre>{@code
 * Collector census = Collector.of(Path.of("census.csv"), Measure.count("sheep", Sheep_.TYPE)).every(10);
 * try (World world = World.builder().with(census).build()) {
 *     world.tick(1);
 * }
 * double[] sheep = Series.read(census.file()).numbers("sheep");
 * }</pre>
 */
@NullMarked
package dev.throng.experiments;

import org.jspecify.annotations.NullMarked;
