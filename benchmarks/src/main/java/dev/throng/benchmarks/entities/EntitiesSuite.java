package dev.throng.benchmarks.entities;

import dev.throng.benchmarks.harness.Benchmark;
import dev.throng.benchmarks.harness.Size;
import dev.throng.benchmarks.harness.Suite;
import dev.throng.benchmarks.harness.Task;
import dev.throng.benchmarks.harness.Trial;
import dev.throng.benchmarks.harness.Workload;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Iterating, spawning, changing, reading and destroying entities that have a position and a velocity. */
public final class EntitiesSuite implements Suite {
    private record Library(String name, IntFunction<Population> worlds) {}

    private static final Library THRONG = new Library("Throng", ThrongPopulation::plain);
    private static final Library DENSE = new Library("Throng, dense", ThrongPopulation::withDenseHealth);
    private static final Library WATCHED = new Library("Throng, watched", ThrongPopulation::watched);
    private static final List<Library> PEERS = List.of(
            new Library("artemis-odb", ArtemisPopulation::new),
            new Library("Dominion", expected -> new DominionPopulation()),
            new Library("Fleks", FleksPopulation::new));

    /** A task, and how any library is put to it. */
    private record Contest(Task task, Function<Trials, Trial> trial) {
        Benchmark by(Library library) {
            return task.by(library.name(), () -> trial.apply(new Trials(library.worlds(), (int) task.operations())));
        }

        List<Benchmark> byPeers() {
            return PEERS.stream().map(this::by).toList();
        }

        Workload row(String id, double target, Library throng) {
            return Workload.withTargets(id, target, target).scene("", by(throng), byPeers());
        }

        Workload row(double target) {
            return row(task.id(), target, THRONG);
        }
    }

    @Override
    public String name() {
        return "entities";
    }

    @Override
    public List<Workload> workloads(Size size) {
        int count = size.of(100_000);
        int million = size.of(1_000_000);
        Contest iterate = timed("iterate", count, Trials::iterate);
        Benchmark arrays = iterate.task().by("float[]", () -> new ArrayLoop(new Crowd(count)));
        Contest churned = timed("iterate-churned", count, Trials::iterateChurned);
        Contest fewFrozen = timed("iterate without 1%", count, trials -> trials.iterateFiltered(1));
        Contest halfFrozen = timed("iterate without 50%", count, trials -> trials.iterateFiltered(50));
        Contest addAndRemove = timed("add-remove", count, Trials::addAndRemove);
        Contest read = timed("read", count, Trials::read);
        return List.of(
                iterate.row(15),
                Workload.withTargets("iterate-limit", 0.9, 0.9).scene("", iterate.by(THRONG), List.of(arrays)),
                timed("iterate-million", million, Trials::iterate).row(12),
                Workload.withTargets("iterate-churned", 25, 18).scene("", churned.by(THRONG), churned.byPeers()),
                timed("iterate-tables", count, Trials::iterateTables).row(12),
                Workload.withTargets("iterate-filtered", 3, 3)
                        .scene("1%", fewFrozen.by(THRONG), fewFrozen.byPeers())
                        .scene("50%", halfFrozen.by(THRONG), halfFrozen.byPeers()),
                Workload.withTargets("iterate-watched", 4, 4).scene("", iterate.by(WATCHED), iterate.byPeers()),
                timed("spawn", count, trials -> trials.spawn(Population::spawn)).row(3),
                timed("spawn-bulk", count, trials -> trials.spawn(Population::spawnInBulk))
                        .row(8),
                addAndRemove.row("add-remove-dense", 4, DENSE),
                addAndRemove.row("add-remove-table", 1, THRONG),
                read.row("read-dense", 2, DENSE),
                read.row("read-table", 1, THRONG),
                timed("destroy", count, Trials::destroy).row(3.5),
                new Contest(Task.weighed("memory", million), Trials::hold).row(3.4));
    }

    private static Contest timed(String id, int count, Function<Trials, Trial> trial) {
        return new Contest(Task.timed(id, count), trial);
    }
}
