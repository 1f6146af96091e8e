package dev.throng.benchmarks.models;

import dev.throng.benchmarks.harness.Size;
import dev.throng.benchmarks.harness.Task;
import dev.throng.benchmarks.harness.Workload;
import dev.throng.models.flocking.Flocking;
import dev.throng.models.schelling.Schelling;
import dev.throng.models.wolfsheep.WolfSheep;
import java.util.List;

/** The rows of the three classic models. */
final class ModelRows {
    private static final List<String> NAMES = List.of("flocking", "schelling", "wolf-sheep");
    private static final List<Experiment> SMALL =
            List.of(flocking(Flocking.SMALL), schelling(Schelling.SMALL), wolfSheep(WolfSheep.SMALL));
    private static final List<Experiment> LARGE =
            List.of(flocking(Flocking.LARGE), schelling(Schelling.LARGE), wolfSheep(WolfSheep.LARGE));

    /** A hundred steps of a million birds take minutes. */
    private static final int STEPS_AT_SCALE = 3;

    private ModelRows() {}

    private static Experiment flocking(Flocking model) {
        return new Experiment(model, seed -> new PlainFlocking(model, seed), 100);
    }

    private static Experiment schelling(Schelling model) {
        return new Experiment(model, seed -> new PlainSchelling(model, seed), 20);
    }

    private static Experiment wolfSheep(WolfSheep model) {
        return new Experiment(model, seed -> new PlainWolfSheep(model, seed), 100);
    }

    static List<Workload> of(Size size) {
        List<Experiment> large = size == Size.FULL
                ? LARGE
                : SMALL.stream().map(small -> small.lasting(10)).toList();
        List<Experiment> small = size == Size.FULL ? SMALL : large;
        Workload smallest = Workload.withTargets("models-small", 1, 1);
        Workload scale = Workload.withTargets("models-scale", 0.67, 0.67);
        int agents = size.of(1_000_000);
        for (int model = 0; model < NAMES.size(); model++) {
            String name = NAMES.get(model);
            smallest = besideObjects(smallest, name, "small " + name, small.get(model));
            scale = scale.sceneOfTwoMeasures(
                    name,
                    Task.timed(name + " at scale", agents).by("Throng", grown(model, agents)::inThrongUnchecked),
                    Task.timed(name + " at a tenth", agents / 10)
                            .by("a tenth as many", grown(model, agents / 10)::inThrongUnchecked));
        }
        return List.of(
                besideObjects(Workload.withTargets("flocking", 3, 2), "", "flocking", large.get(0)),
                besideObjects(Workload.withTargets("schelling", 2, 2), "", "schelling", large.get(1)),
                besideObjects(Workload.withTargets("wolf-sheep", 3, 3), "", "wolf-sheep", large.get(2)),
                smallest,
                scale);
    }

    private static Workload besideObjects(Workload row, String scene, String id, Experiment experiment) {
        Task task = Task.timed(id, 1);
        return row.scene(
                scene,
                task.by("Throng", experiment::inThrong),
                List.of(task.by("plain objects", experiment::inObjects)));
    }

    /** Returns a large model with this many agents, and as much room for each. */
    private static Experiment grown(int model, int agents) {
        return (switch (model) {
                    case 0 -> flocking(new Flocking(agents, 150 * Math.sqrt(agents / 400.0), 15));
                    case 1 -> schelling(new Schelling((int) (100 * Math.sqrt(agents / 8000.0)), agents, 2, 8));
                    default ->
                        wolfSheep(new WolfSheep(
                                (int) (100 * Math.sqrt(agents / 1500.0)),
                                agents - agents / 3,
                                agents / 3,
                                10,
                                0.4,
                                0.2));
                })
                .lasting(STEPS_AT_SCALE);
    }
}
