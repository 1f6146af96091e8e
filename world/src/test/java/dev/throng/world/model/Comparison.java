package dev.throng.world.model;

import static dev.throng.world.fixture.Results.list;
import static dev.throng.world.fixture.Results.matches;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Hierarchy;
import dev.throng.world.Query;
import dev.throng.world.ValueIndex;
import dev.throng.world.World;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Purse;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Team;
import dev.throng.world.fixture.Team_;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Holds what a world answers against its naive twin. */
final class Comparison {
    private Comparison() {}

    static void values(World world, NaiveWorld naive) {
        assertThat(world.entityCount()).isEqualTo(naive.beings.size());
        assertThat(world.realms().all())
                .containsExactly(naive.realms.stream().mapToInt(realm -> realm).toArray());
        Dice.TYPES.forEach(type ->
                assertThat(world.count(type)).isEqualTo(naive.holders(type).size()));
        naive.beings.forEach((entity, being) -> {
            Map<ComponentType<?>, Object> values = new HashMap<>();
            Set<ComponentType<?>> disabled = new HashSet<>();
            for (ComponentType<?> type : Dice.TYPES) {
                if (world.has(entity, type)) {
                    values.put(type, world.get(entity, type));
                    if (!world.isEnabled(entity, type)) {
                        disabled.add(type);
                    }
                }
            }
            Hierarchy hierarchy = world.hierarchy();
            List<Long> children = LongStream.iterate(
                            hierarchy.firstChild(entity), child -> child != Entity.NONE, hierarchy::nextSibling)
                    .boxed()
                    .toList();
            assertThat((Object) List.of(
                            values,
                            disabled,
                            hierarchy.parent(entity),
                            children,
                            world.realms().of(entity)))
                    .isEqualTo(List.of(being.values, being.disabled, being.parent, being.children, being.realm));
        });
    }

    static void query(World world, NaiveWorld naive, Selection selection) {
        Query query = world.query(selection.spec());
        List<Long> expected = selection.in(naive);
        List<Long> found = matches(query);
        assertThat(found.stream().sorted().toList()).as("%s", query).isEqualTo(expected);
        assertThat(query.count()).isEqualTo(expected.size());
        assertThat(query.first()).isEqualTo(found.isEmpty() ? Entity.NONE : found.get(0));
        assertThat(naive.beings.keySet().stream().filter(query::contains).toList())
                .isEqualTo(expected);
        assertThat(matches(world.query(selection.spec().parentsFirst())))
                .isEqualTo(sorted(expected, Comparator.comparingInt(naive::depth)));
        assertThat(matches(world.query(selection.spec().orderByDescending(Health_.POINTS))))
                .isEqualTo(sorted(
                        selection.with(Health_.TYPE).in(naive),
                        Comparator.comparingInt(
                                entity -> -naive.get(entity, Health.class).points())));
    }

    static void goldIndex(ValueIndex index, NaiveWorld naive) {
        Function<Long, Long> gold = entity -> naive.get(entity, Purse.class).gold();
        List<Long> all = sorted(naive.holders(Purse_.TYPE), Comparator.comparing(gold));
        assertThat(list(index.ascending(Integer.MAX_VALUE, new LongList()))).isEqualTo(all);
        assertThat(list(index.range(-1L, 1L, new LongList())))
                .isEqualTo(all.stream()
                        .filter(entity -> Math.abs(gold.apply(entity)) <= 1)
                        .toList());
    }

    static void teamIndex(ValueIndex index, NaiveWorld naive) {
        assertThat(list(index.ascending(Integer.MAX_VALUE, new LongList())))
                .isEqualTo(sorted(
                        naive.holders(Team_.TYPE),
                        Comparator.comparing(
                                entity -> naive.get(entity, Team.class).name())));
    }

    private static List<Long> sorted(List<Long> entities, Comparator<Long> order) {
        return entities.stream().sorted(order.thenComparingInt(Handles::index)).toList();
    }
}
