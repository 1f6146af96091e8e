package dev.throng.world.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.LongList;
import dev.throng.world.Backlinks;
import dev.throng.world.Cluster;
import dev.throng.world.ComponentType;
import dev.throng.world.Edit;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.Mutations;
import dev.throng.world.OnDeath;
import dev.throng.world.Outcome;
import dev.throng.world.Parent_;
import dev.throng.world.QuerySpec;
import dev.throng.world.Saving;
import dev.throng.world.Snapshot;
import dev.throng.world.Storage;
import dev.throng.world.Transaction;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.MemoryStore;
import dev.throng.world.runtime.Binding;
import dev.throng.world.runtime.ComponentAccess;
import dev.throng.world.runtime.FieldList;
import dev.throng.world.runtime.SystemSpec;
import dev.throng.world.runtime.Visit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Two worlds take the same random steps as a naive model. One is saved, reopened and looked at all the time. The other is only
 * hashed, and is taken astray and restored.
 */
class LinksModelTest {
    private static final List<Field<?>> LINKS = new ArrayList<>();

    static {
        for (OnDeath onDeath : OnDeath.values()) {
            link("One" + onDeath, Field.ofEntity("to").link(onDeath), Saving.PLAIN);
            link("Many" + onDeath, Field.ofList("to", FieldKind.ENTITY).link(onDeath), Saving.PLAIN);
            link("Versioned" + onDeath, Field.ofEntity("to").link(onDeath), Saving.VERSIONED);
        }
    }

    private final NaiveLinks model = new NaiveLinks();
    private final MemoryStore store = new MemoryStore(1);
    private final Map<Field<?>, Storage> storages = new HashMap<>();
    private SplittableRandom random;
    private World saved;
    private World twin;

    // What the systems are to do in the next tick.
    private Write byCursor;
    private Write byColumn;
    private Write byWriter;

    private record Write(long holder, Field<?> link, List<Long> targets) {
        Object value() {
            return link.kind() == FieldKind.LIST
                    ? targets.stream().mapToLong(Long::longValue).toArray()
                    : targets.get(0);
        }

        void into(Object column, int row) {
            if (column instanceof long[] cells) {
                cells[row] = targets.get(0);
            } else {
                ((FieldList[]) column)[row].set(value(), targets.size());
            }
        }

        void to(Mutations changes) {
            changes.set(holder, changes.valuesOf(link.owner()).setValue(link, value()));
        }
    }

    /** A way to read links: a value is null where the component is absent. */
    private record Reads(BiFunction<Long, Field<?>, Object> value, Function<Field<?>, Backlinks> backlinks) {}

    private static void link(String name, Field<?> field, Saving saving) {
        ComponentType.builder(name).fields(field).saving(saving).build();
        LINKS.add(field);
    }

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("throng.seeds", 4));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theWorldAgreesWithTheModel(long seed) {
        random = new SplittableRandom(seed);
        LINKS.forEach(link -> storages.put(link, pick(List.of(Storage.TABLE, Storage.DENSE, Storage.SPARSE))));
        saved = builder().store(store).build();
        twin = builder().checked(seed % 2 == 0).build();
        both(world -> world.realms().create());
        for (int step = 0; step < 300; step++) {
            while (model.entities.size() < 14) {
                model.spawn(saved.spawn());
                assertThat(model.entities).containsKey(twin.spawn());
            }
            step();
            model.settle();
            assertThat(saved.entityCount()).isEqualTo(model.entities.size());
            assertThat(twin.hash()).isEqualTo(saved.hash());
            if (random.nextInt(3) == 0) {
                compare(new Reads(
                        (entity, link) -> saved.has(entity, link.owner())
                                ? saved.access(link.owner()).getValue(entity, link)
                                : null,
                        saved::backlinks));
                saved.validate();
            }
        }
        assertThat(model.dead).hasSizeGreaterThan(30);
        both(World::close);
    }

    private WorldBuilder builder() {
        WorldBuilder builder = World.builder().workers(1);
        storages.forEach((link, storage) -> builder.storage(link.owner(), storage));
        List<SystemSpec> systems = new ArrayList<>();
        for (Field<?> link : LINKS) {
            if (!link.owner().isStaged()) {
                systems.addAll(writersOf(link));
            }
        }
        systems.add(SystemSpec.once("look", setup -> {
            Map<Field<?>, ComponentAccess> readers = new HashMap<>();
            Map<Field<?>, Backlinks> backlinks = new HashMap<>();
            for (Field<?> link : allLinks()) {
                readers.put(link, setup.reader(link.owner()));
                backlinks.put(link, setup.backlinks(link));
            }
            Reads reads = new Reads(
                    (entity, link) ->
                            readers.get(link).has(entity) ? readers.get(link).getValue(entity, link) : null,
                    backlinks::get);
            return (from, to) -> compare(reads);
        }));
        return builder.systems(systems);
    }

    private List<SystemSpec> writersOf(Field<?> link) {
        return List.of(
                SystemSpec.each("cursor " + link, setup -> {
                    Binding binding = setup.write(link.owner());
                    Visit visit = setup.visit();
                    return (from, to) -> IntStream.range(from, to)
                            .filter(row -> isFor(byCursor, link) && visit.entity(row) == byCursor.holder)
                            .forEach(row -> byCursor.into(binding.column(link), binding.row(row)));
                }),
                SystemSpec.eachCluster("column " + link, setup -> {
                    setup.write(link.owner());
                    Cluster cluster = setup.cluster();
                    return (from, to) -> {
                        if (isFor(byColumn, link)) {
                            write(cluster, byColumn);
                        }
                    };
                }),
                SystemSpec.once("writer " + link, setup -> {
                    ComponentAccess writer = setup.writer(link.owner());
                    return (from, to) -> {
                        if (isFor(byWriter, link)) {
                            writer.setValue(byWriter.holder, link, byWriter.value());
                        }
                    };
                }));
    }

    private static boolean isFor(Write write, Field<?> link) {
        return write != null && write.link.equals(link);
    }

    private static void write(Cluster cluster, Write write) {
        for (int slot = 0; slot < cluster.count(); slot++) {
            if (cluster.entity(slot) == write.holder) {
                write.into(cluster.write(write.link), cluster.offset(write.link.owner()) + slot);
            }
        }
    }

    private static List<Field<?>> allLinks() {
        return Stream.concat(LINKS.stream(), Stream.of(Parent_.ENTITY)).toList();
    }

    private void compare(Reads reads) {
        LongList found = new LongList();
        for (Field<?> link : allLinks()) {
            Backlinks backlinks = reads.backlinks.apply(link);
            model.entities.forEach((entity, links) -> {
                Object value = reads.value.apply(entity, link);
                Object held = value instanceof long[] list
                        ? LongStream.of(list).boxed().toList()
                        : value == null ? null : List.of(value);
                long[] holders = model.holders(link, entity);
                if (!Objects.equals(held, links.get(link))
                        || !Arrays.equals(backlinks.holders(entity, found).toArray(), holders)
                        || backlinks.count(entity) != holders.length
                        || backlinks.first(entity) != (holders.length == 0 ? Entity.NONE : holders[0])) {
                    throw new AssertionError(link + " of " + entity + " is " + held + " and is held by " + found
                            + ", but should be " + links.get(link) + " and held by " + Arrays.toString(holders));
                }
            });
            assertThat(backlinks.count(model.dead.isEmpty() ? Entity.NONE : model.dead.get(model.dead.size() - 1)))
                    .isZero();
        }
    }

    private <T> T pick(Collection<T> choices) {
        return List.copyOf(choices).get(random.nextInt(choices.size()));
    }

    private long alive() {
        return pick(model.entities.keySet());
    }

    private void both(Consumer<World> step) {
        step.accept(saved);
        step.accept(twin);
    }

    private Write write(boolean staged, boolean ofDead) {
        Field<?> link = pick(LINKS.stream()
                .filter(each -> staged || !each.owner().isStaged())
                .toList());
        List<Long> targets = Stream.generate(() -> switch (random.nextInt(10)) {
                    case 0 -> Entity.NONE;
                    case 1 -> ofDead && !model.dead.isEmpty() ? pick(model.dead) : alive();
                    default -> alive();
                })
                .limit(link.kind() == FieldKind.LIST ? random.nextInt(4) : 1)
                .toList();
        Write write = new Write(alive(), link, targets);
        model.set(write.holder, link, targets);
        return write;
    }

    /** Returns a write to a component that its holder has by then. */
    private Write overwrite() {
        Write write = write(false, true);
        both(world -> world.add(write.holder, write.link.owner()));
        return write;
    }

    /** Makes a change in the model, and returns the same for a world. */
    private Consumer<Mutations> change(boolean staged, boolean ofDead) {
        if (model.entities.isEmpty()) {
            return changes -> {};
        }
        long entity = alive();
        long other = random.nextInt(5) == 0 ? Entity.NONE : alive();
        Field<?> link = pick(LINKS);
        int kind = random.nextInt(12);
        if (kind == 0) {
            model.destroy(entity);
            return changes -> changes.destroy(entity);
        } else if (kind == 1) {
            model.remove(entity, link);
            return changes -> changes.remove(entity, link.owner());
        } else if (kind == 2) {
            int realm = random.nextInt(2);
            return changes -> changes.moveToRealm(entity, realm);
        } else if (kind < 5 && !model.descendsFrom(other, entity)) {
            model.setParent(entity, other);
            return changes -> changes.setParent(entity, other);
        }
        return write(staged, ofDead)::to;
    }

    private Consumer<Mutations> changes(boolean staged, boolean ofDead) {
        List<Consumer<Mutations>> steps = Stream.generate(() -> change(staged, ofDead))
                .limit(1 + random.nextInt(5))
                .toList();
        return changes -> steps.forEach(step -> step.accept(changes));
    }

    private void compare(Edit edit) {
        compare(new Reads(
                (entity, link) -> edit.has(entity, link.owner()) ? value(edit, entity, link) : null, edit::backlinks));
        assertThat(model.dead.stream().skip(Math.max(0, model.dead.size() - 15)))
                .noneMatch(edit::isAlive);
    }

    private static Object value(Edit edit, long entity, Field<?> link) {
        assertThat(edit.holders(link.owner(), new LongList()).toArray()).contains(entity);
        return edit.getValue(entity, link);
    }

    private void step() {
        switch (random.nextInt(14)) {
            case 0, 1, 2 -> both(change(false, true)::accept);
            case 3 -> {
                Write write = overwrite();
                both(world -> world.access(write.link.owner()).setValue(write.holder, write.link, write.value()));
            }
            case 4 -> {
                Write write = overwrite();
                both(world -> world.query(QuerySpec.all().with(write.link.owner()))
                        .forEachCluster(cluster -> write(cluster, write)));
            }
            case 5 -> {
                Consumer<Mutations> changes = changes(false, true);
                both(world -> world.apply(changes::accept));
            }
            case 6 -> {
                Consumer<Mutations> changes = changes(true, false);
                twin.perform((edit, world) -> changes.accept(edit));
                saved.perform((edit, world) -> {
                    changes.accept(edit);
                    compare(edit);
                });
            }
            case 7 -> transact(changes(true, true));
            case 8, 9, 10 -> tick();
            case 11 -> {
                saved.close();
                saved = builder().store(store).build();
            }
            case 12 -> {
                Snapshot before = twin.snapshot();
                twin.destroy(alive());
                twin.spawn();
                twin.restore(before);
            }
            default -> {
                // The snapshot that a transaction reads.
                try (Transaction reading = saved.begin()) {
                    compare(reading);
                }
                saved.trim();
            }
        }
    }

    private void transact(Consumer<Mutations> changes) {
        both(world -> {
            try (Transaction transaction = world.begin()) {
                LINKS.forEach(link -> transaction.allowOverwrite(link.owner()));
                changes.accept(transaction);
                assertThat(transaction.commit()).matches(Outcome::isCommitted);
            }
        });
    }

    /** The last system compares what it sees with the model. */
    private void tick() {
        Write write = overwrite();
        model.settle();
        int way = random.nextInt(3);
        byCursor = way == 0 ? write : null;
        byColumn = way == 1 ? write : null;
        byWriter = way == 2 ? write : null;
        both(world -> world.tick(1));
        byCursor = byColumn = byWriter = null;
    }
}
