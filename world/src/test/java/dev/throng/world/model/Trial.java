package dev.throng.world.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.Commands;
import dev.throng.world.ComponentType;
import dev.throng.world.QuerySpec;
import dev.throng.world.Snapshot;
import dev.throng.world.Storage;
import dev.throng.world.ValueIndex;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.MemoryStore;
import dev.throng.world.fixture.Purse;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Results;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Team_;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One seeded run. The naive world keeps step inside ticks too: before each real system, a small one does to the naive
 * world what the real one should.
 */
final class Trial {
    private static final List<String> PHASES = List.of("early", World.UPDATE, "late");

    private final Dice dice;
    private final Twins twins;
    private final WorldBuilder builder = World.builder().drawingGroup("render");
    private final List<Watcher> watchers = new ArrayList<>();
    private final Map<String, List<Object>> expected = new HashMap<>();
    private final Map<String, List<Object>> seen = new HashMap<>();

    // What listeners and drawing systems have been told, which a restore must put right too.
    private final Set<Long> heardHealth = new TreeSet<>();
    private final Map<Long, Purse> drawnPurses = new HashMap<>();

    private final Snapshot snapshot = Snapshot.create();
    private NaiveWorld snapshotted;

    /** Null for a world that goes back to snapshots. One with a store is reopened instead. */
    private final MemoryStore store;

    Trial(long seed, Function<Dice, Storage> storage, boolean stored) {
        dice = new Dice(seed);
        store = stored ? new MemoryStore(1 + dice.below(5)) : null;
        if (stored) {
            builder.store(store);
        }
        twins = new Twins(dice, new NaiveWorld(watchers));
        Dice.TYPES.forEach(type -> builder.storage(type, storage.apply(dice)));
        builder.workers(1 + dice.below(3)).checked(dice.oneIn(4));
        builder.onAdd(
                Health_.TYPE,
                (world, entity) -> assertThat(heardHealth.add(entity)).isTrue());
        builder.onRemove(
                Health_.TYPE,
                (world, entity) -> assertThat(heardHealth.remove(entity)).isTrue());
        PHASES.forEach(this::fillPhase);
        addMourners();
        addDrawing();
        twins.world = builder.build();
    }

    private void fillPhase(String phase) {
        List<SystemSpec> writers = Writers_.of(new Writers());
        List<Consumer<NaiveWorld>> effects = List.of(Writers::cursors, Writers::writer, Writers::columns);
        add(phase, Specs.running("start", twins::endPhase));
        for (int i = 0; i < 5; i++) {
            int writer = dice.below(writers.size());
            Runnable effect = () -> effects.get(writer).accept(twins.naive);
            switch (dice.below(6)) {
                case 0, 1 ->
                    add(
                            phase,
                            Specs.running("expect " + i, effect),
                            writers.get(writer).named("write " + i));
                case 2 -> add(phase, Specs.commanding("command " + i, this::command));
                case 3 -> add(phase, Specs.withWorld("direct " + i, world -> twins.changeDirectly()));
                case 4 -> add(phase, Specs.once("look up " + i, setup -> setup.index(Purse_.GOLD), this::lookUp));
                default -> addWatcher(phase);
            }
        }
        addWatcher(phase);
    }

    private void add(String phase, SystemSpec... systems) {
        Stream.of(systems)
                .forEach(system -> builder.systems(
                        system.named(phase + ": " + system.name()).phase(phase)));
    }

    private void command(Commands commands) {
        IntStream.range(0, dice.below(12)).forEach(unused -> twins.command(commands));
    }

    private void lookUp(ValueIndex index) {
        twins.naive.sync(Purse_.TYPE);
        Comparison.goldIndex(index, twins.naive);
    }

    private void addWatcher(String phase) {
        List<ComponentType<?>> changed = dice.oneIn(4) ? List.of() : List.of(dice.pick(Dice.TYPES.subList(0, 5)));
        List<ComponentType<?>> added = changed.isEmpty() || dice.oneIn(4) ? List.of(dice.type()) : List.of();
        Selection selection =
                added.contains(Frozen_.TYPE) || dice.oneIn(2) ? Selection.ALL : Selection.ALL.without(Frozen_.TYPE);
        String name = "watch " + watchers.size();
        Watcher watcher = new Watcher(name, added, changed, selection, 1 + dice.below(4), 1 + dice.below(3));
        watchers.add(watcher);
        add(
                phase,
                Specs.running("expect " + name, () -> log(expected, name).addAll(watcher.run(twins.naive))),
                watcher.spec(entity -> log(seen, name).add(entity)));
    }

    private static List<Object> log(Map<String, List<Object>> logs, String name) {
        return logs.computeIfAbsent(name, unused -> new ArrayList<>());
    }

    private void addMourners() {
        int every = 1 + dice.below(5);
        List<ComponentType<?>> mourned =
                List.of(dice.pick(Dice.TYPES.subList(0, 3)), dice.pick(Dice.TYPES.subList(3, 6)));
        Runnable expect = () -> {
            twins.naive.unreadRemovals.stream()
                    .filter(removal -> mourned.contains(NaiveWorld.typeOf(removal.value())))
                    .forEach(log(expected, "removals")::add);
            twins.naive.unreadRemovals.clear();
        };
        add("late", Specs.running("expect removals", expect).every(every));
        for (ComponentType<?> type : mourned) {
            add(
                    "late",
                    Specs.hearingRemovals(
                                    "Mourners.of" + type,
                                    type,
                                    (entity, value) ->
                                            log(seen, "removals").add(new NaiveWorld.Removal(entity, (Record) value)))
                            .every(every));
        }
    }

    private void addDrawing() {
        add(
                "render",
                Specs.hearingRemovals("erase", Purse_.TYPE, (entity, purse) -> drawnPurses.remove(entity)),
                Specs.visiting("paint", entity -> drawnPurses.put(entity, twins.naive.get(entity, Purse.class)))
                        .changed(Purse_.TYPE));
    }

    void run(int steps) {
        for (int step = 0; step < steps; step++) {
            step();
            if (dice.oneIn(5)) {
                compare();
            }
        }
        twins.world.close();
    }

    private void step() {
        World world = twins.world;
        switch (dice.below(16)) {
            case 0, 1, 2, 3 -> tick();
            case 4 -> {
                world.apply(this::command);
                twins.endPhase();
                twins.applyMoves();
            }
            case 5 -> draw();
            case 6 -> rareStep(world);
            default -> IntStream.range(0, 4).forEach(unused -> twins.changeDirectly());
        }
    }

    private void rareStep(World world) {
        int choice = dice.below(12);
        if (choice < 2) {
            world.flush();
            twins.fence();
        } else if (store != null && choice < 10) {
            reopen(world);
        } else if (choice < 6 || snapshotted == null) {
            world.snapshot(snapshot);
            snapshotted = twins.naive.copy();
        } else if (choice < 10) {
            world.restore(snapshot);
            twins.naive = snapshotted.copy();
            twins.forgetHandles();
        } else if (choice == 10) {
            world.resize(1000 + dice.below(1000));
        } else {
            world.clear();
            List.copyOf(twins.naive.beings.keySet()).forEach(twins.naive::destroy);
        }
    }

    private void reopen(World world) {
        List<Long> order = Results.matches(world.query(QuerySpec.all()));
        world.close();
        twins.fence();
        assertThat(heardHealth).as("closing releases every holder").isEmpty();
        drawnPurses.clear();
        twins.world = builder.build();
        assertThat(Results.matches(twins.world.query(QuerySpec.all()))).isEqualTo(order);
        compare();
    }

    private void tick() {
        twins.fence();
        twins.naive.tick++;
        twins.world.tick(1);
        twins.endPhase();
        twins.fence();
        for (String name : Stream.concat(expected.keySet().stream(), seen.keySet().stream())
                .toList()) {
            assertThat(counted(log(seen, name)))
                    .as("%s in tick %d", name, twins.naive.tick)
                    .isEqualTo(counted(log(expected, name)));
        }
        expected.clear();
        seen.clear();
    }

    private static Map<Object, Long> counted(List<Object> items) {
        return items.stream().collect(Collectors.groupingBy(item -> item, Collectors.counting()));
    }

    private void draw() {
        twins.world.draw("render", 1);
        assertThat(drawnPurses.keySet()).allMatch(entity -> twins.naive.has(entity, Purse_.TYPE));
        assertThat(Selection.ALL.with(Purse_.TYPE).in(twins.naive))
                .allMatch(entity -> twins.naive.get(entity, Purse.class).equals(drawnPurses.get(entity)));
    }

    private void compare() {
        World world = twins.world;
        Comparison.values(world, twins.naive);
        Selection selection = dice.selection();
        Comparison.query(
                world, twins.naive, dice.oneIn(4) ? selection.inRealm(dice.pick(twins.naive.realms)) : selection);
        assertThat(List.copyOf(heardHealth)).isEqualTo(twins.naive.holders(Health_.TYPE));
        if (dice.oneIn(2)) {
            Comparison.goldIndex(world.index(Purse_.GOLD), twins.naive);
            Comparison.teamIndex(world.index(Team_.NAME), twins.naive);
            world.validate();
        }
    }
}
