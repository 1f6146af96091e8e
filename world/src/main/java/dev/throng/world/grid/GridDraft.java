package dev.throng.world.grid;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.GridSpec;
import dev.throng.world.QuerySpec;
import dev.throng.world.component.TypeStores;
import dev.throng.world.query.Terms;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A grid spec as a value.
 *
 * @param sizes one for each axis, or none until they are given
 */
public record GridDraft(
        String name,
        List<Field<int[]>> coordinates,
        List<Integer> sizes,
        List<Boolean> wraps,
        Terms conditions,
        @Nullable Field<?> group)
        implements GridSpec {
    private static final Set<FieldKind> GROUP_KINDS =
            EnumSet.of(FieldKind.BOOLEAN, FieldKind.BYTE, FieldKind.SHORT, FieldKind.INT, FieldKind.ENUM);

    public static GridDraft at(List<Field<int[]>> coordinates) {
        ComponentType<?> owner = TypeStores.requireRole(coordinates.get(0).owner(), ComponentType.Role.COMPONENT);
        if (Set.copyOf(coordinates).size() < coordinates.size()
                || !coordinates.stream()
                        .allMatch(field ->
                                field.kind() == FieldKind.INT && field.owner().equals(owner))) {
            throw new IllegalArgumentException(
                    "A grid needs another int field of one component for each axis, but was given " + coordinates
                            + ".");
        }
        return new GridDraft(
                "main", coordinates, List.of(), Collections.nCopies(coordinates.size(), false), Terms.ALL, null);
    }

    private void requireOneForEachAxis(int given, String what) {
        if (given != coordinates.size()) {
            throw new IllegalArgumentException("A " + coordinates.size() + "D grid needs " + coordinates.size() + " "
                    + what + ", not " + given + ".");
        }
    }

    @Override
    public GridDraft size(int... cells) {
        requireOneForEachAxis(cells.length, "sizes");
        double all = Arrays.stream(cells).asDoubleStream().reduce(1, (a, b) -> a * Math.max(0, b));
        if (all < 1 || all > MAX_CELLS) {
            throw new IllegalArgumentException("A grid needs a cell or more along each axis, and at most " + MAX_CELLS
                    + " in all, so its size cannot be " + Arrays.toString(cells) + ".");
        }
        return new GridDraft(name, coordinates, Arrays.stream(cells).boxed().toList(), wraps, conditions, group);
    }

    @Override
    public GridDraft wrapping() {
        return new GridDraft(
                name, coordinates, sizes, Collections.nCopies(coordinates.size(), true), conditions, group);
    }

    @Override
    public GridDraft wrapping(boolean... axes) {
        requireOneForEachAxis(axes.length, "answers to whether an axis wraps");
        return wrapping(
                IntStream.range(0, axes.length).mapToObj(axis -> axes[axis]).toList());
    }

    public GridDraft wrapping(List<Boolean> each) {
        return new GridDraft(name, coordinates, sizes, each, conditions, group);
    }

    @Override
    public GridDraft members(QuerySpec members) {
        Terms terms = (Terms) members;
        if (terms.order() != Terms.Order.ROWS
                || terms.realm() != Terms.AWAKE
                || !terms.links().isEmpty()) {
            throw new IllegalArgumentException("A grid chooses entities by their components only, so " + terms
                    + " may have no order, realm or link. Use GridSpace.inRealm for a realm.");
        }
        return new GridDraft(name, coordinates, sizes, wraps, terms, group);
    }

    @Override
    public GridDraft groupedBy(Field<?> field) {
        TypeStores.requireRole(field.owner(), ComponentType.Role.COMPONENT);
        if (!GROUP_KINDS.contains(field.kind())) {
            throw new IllegalArgumentException(
                    field + " is " + field.kind() + ", but groups need an enum, a boolean, a byte, a short or an int.");
        }
        return new GridDraft(name, coordinates, sizes, wraps, conditions, field);
    }

    @Override
    public GridDraft named(String newName) {
        if (newName.isBlank()) {
            throw new IllegalArgumentException("A grid needs a name.");
        }
        return new GridDraft(newName, coordinates, sizes, wraps, conditions, group);
    }

    /** Returns the grid of those of its members that also match a spec. */
    GridDraft narrowed(QuerySpec spec) {
        Terms more = members(spec).conditions;
        Terms both = conditions.with(array(more.required())).without(array(more.excluded()));
        for (List<ComponentType<?>> choice : more.choices()) {
            both = both.anyOf(array(choice));
        }
        return members(both);
    }

    private static ComponentType<?>[] array(List<ComponentType<?>> types) {
        return types.toArray(new ComponentType<?>[0]);
    }

    /** Returns the component that holds the coordinates. */
    ComponentType<?> position() {
        return coordinates.get(0).owner();
    }

    @Override
    public Terms members() {
        return conditions.with(Stream.concat(coordinates.stream(), Stream.ofNullable(group))
                .map(Field::owner)
                .toArray(ComponentType<?>[]::new));
    }
}
