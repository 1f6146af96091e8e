package dev.throng.benchmarks.harness;

import java.util.List;
import java.util.stream.Stream;

/** A row of the report. Its ratio is the best baseline's cost over Throng's, in the scene where that is lowest. */
public record Workload(
        String id,
        double vectorTarget,
        double scalarTarget,
        List<Scene> scenes,
        boolean isOfTicks,
        boolean takesTurns) {
    /** The witnesses do the same task as Throng, and must reach its checksum. */
    record Scene(String name, Benchmark throng, List<Benchmark> baselines, List<Benchmark> witnesses) {
        Scene {
            if (baselines.isEmpty()) {
                throw new IllegalArgumentException(throng.id() + " has no baseline. Give it at least one.");
            }
            for (Benchmark witness : witnesses) {
                if (!witness.task().equals(throng.task()) || witness.id().equals(throng.id())) {
                    throw new IllegalArgumentException(witness.id() + " cannot vouch for " + throng.id()
                            + ". Give another contender at the same task.");
                }
            }
        }

        Stream<Benchmark> benchmarks() {
            return Stream.of(List.of(throng), baselines, witnesses).flatMap(List::stream);
        }
    }

    /** Starts a row, which then needs at least one scene. */
    public static Workload withTargets(String id, double vectorTarget, double scalarTarget) {
        return new Workload(id, vectorTarget, scalarTarget, List.of(), false, true);
    }

    /** Returns this row with its milliseconds a run in the report too. */
    public Workload ofTicks() {
        return new Workload(id, vectorTarget, scalarTarget, scenes, true, takesTurns);
    }

    /** Returns this row for trials that leave work to other threads, which could finish it unmeasured in another's turn. */
    public Workload withoutTurns() {
        return new Workload(id, vectorTarget, scalarTarget, scenes, isOfTicks, false);
    }

    /** Returns this row with one more scene, in which everybody does the same task. */
    public Workload scene(String name, Benchmark throng, List<Benchmark> baselines) {
        return with(new Scene(name, throng, baselines, baselines));
    }

    /**
     * Returns this row with one more scene, whose baseline does another task.
     *
     * @param witness does Throng's task in another way, to check the checksum
     */
    public Workload sceneAgainstOtherTask(String name, Benchmark throng, Benchmark baseline, Benchmark witness) {
        return with(new Scene(name, throng, List.of(baseline), List.of(witness)));
    }

    /** Returns this row with one more scene, which measures in two ways, or at two sizes, a trial that another row vouches for. */
    public Workload sceneOfTwoMeasures(String name, Benchmark throng, Benchmark baseline) {
        return with(new Scene(name, throng, List.of(baseline), List.of()));
    }

    private Workload with(Scene scene) {
        return new Workload(
                id,
                vectorTarget,
                scalarTarget,
                Stream.concat(scenes.stream(), Stream.of(scene)).toList(),
                isOfTicks,
                takesTurns);
    }

    Stream<Benchmark> benchmarks() {
        return scenes.stream().flatMap(Scene::benchmarks);
    }
}
