package dev.throng.world.persist;

import dev.throng.collections.LongList;
import dev.throng.spatial.ItemShape;
import dev.throng.spatial.Wrapping;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.GridSpec;
import dev.throng.world.QuerySpec;
import dev.throng.world.SaveException;
import dev.throng.world.SpaceSpec;
import dev.throng.world.grid.GridDraft;
import dev.throng.world.grid.Grids;
import dev.throng.world.query.Terms;
import dev.throng.world.space.SpaceDraft;
import dev.throng.world.space.SpaceIndex;
import dev.throng.world.space.SpaceView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The description of each space and grid in a save, for tools that have none of the program's classes. A program never reads
 * it: its own builder says what spaces it has. docs/save-format.md gives the layout.
 */
public final class SavedSpaces {
    private final State state;
    private final LongList numbers;
    private int next;

    private SavedSpaces(State state, LongList numbers) {
        this.state = state;
        this.numbers = numbers;
    }

    static void write(SavedParts saved, RecordWriter writer) {
        List<SpaceIndex> spaces = saved.spaces().all();
        if (!spaces.isEmpty()) {
            writer.numbers(Format.SPACES, describe(spaces), 0);
            writer.numbers(Format.WRAPPINGS, wrappings(spaces), 0);
        }
        LongList grids = new LongList();
        Set<String> names = new HashSet<>();
        // The grids that systems have narrowed come later, under the same name.
        Grids.of(saved.indexes()).stream()
                .filter(grid -> names.add(grid.draft.name()))
                .forEach(grid -> describe(grid.draft, grids));
        if (!grids.isEmpty()) {
            writer.numbers(Format.GRIDS, grids, 0);
        }
    }

    private static LongList wrappings(List<SpaceIndex> spaces) {
        LongList into = new LongList();
        for (SpaceIndex space : spaces) {
            for (int axis = 0; axis < 3; axis++) {
                into.add(Double.doubleToLongBits(
                        SpaceView.specOf(space).wrapping().size(axis)));
            }
        }
        return into;
    }

    private static void describe(GridDraft grid, LongList into) {
        text(grid.name(), into);
        into.add(grid.coordinates().size());
        for (int axis = 0; axis < grid.coordinates().size(); axis++) {
            field(grid.coordinates().get(axis), into);
            into.add(grid.sizes().get(axis));
            into.add(grid.wraps().get(axis) ? 1 : 0);
        }
        conditions(grid.members(), into);
    }

    private static void conditions(Terms terms, LongList into) {
        types(terms.required(), into);
        types(terms.excluded(), into);
        into.add(terms.choices().size());
        terms.choices().forEach(choice -> types(choice, into));
    }

    private static LongList describe(List<SpaceIndex> spaces) {
        LongList into = new LongList();
        for (SpaceIndex space : spaces) {
            SpaceDraft draft = (SpaceDraft) SpaceView.specOf(space);
            SpaceSpec.Items items = draft.items();
            text(draft.name(), into);
            text(items.shape().name(), into);
            into.add(items.centre().size());
            for (int axis = 0; axis < items.centre().size(); axis++) {
                field(items.centre().get(axis), into);
                field(items.extents().get(axis).field(), into);
                into.add(Double.doubleToLongBits(items.extents().get(axis).constant()));
            }
            conditions(draft.conditions(), into);
            types(items.staticType() == null ? List.of() : List.of(items.staticType()), into);
        }
        return into;
    }

    private static void text(String text, LongList into) {
        into.add(text.length());
        text.chars().forEach(into::add);
    }

    private static void field(@Nullable Field<?> field, LongList into) {
        text(field == null ? "" : field.owner().name(), into);
        text(field == null ? "" : field.name(), into);
    }

    /** By name, since the order of types differs between runs. */
    private static void types(List<ComponentType<?>> types, LongList into) {
        into.add(types.size());
        types.stream().map(ComponentType::name).sorted().forEach(name -> text(name, into));
    }

    /** Returns the spaces that a state describes, but for those whose fields it does not hold. */
    public static List<SpaceSpec> read(State state) {
        SavedSpaces wrappings = new SavedSpaces(state, state.numbers.getOrDefault(Format.WRAPPINGS, new LongList()));
        return read(state, Format.SPACES, reader -> reader.space(wrappings));
    }

    /** As {@link #read(State)}, for its grids. They have no groups. */
    public static List<GridSpec> readGrids(State state) {
        return read(state, Format.GRIDS, SavedSpaces::grid);
    }

    private static <T> List<T> read(State state, String list, Function<SavedSpaces, Supplier<T>> next) {
        SavedSpaces reader = new SavedSpaces(state, state.numbers.getOrDefault(list, new LongList()));
        List<T> all = new ArrayList<>();
        while (reader.next < reader.numbers.size()) {
            Supplier<T> one = next.apply(reader);
            try {
                all.add(one.get());
            } catch (IllegalArgumentException lacking) {
                // A transient component is saved without its fields, and an imported state may have been edited.
            }
        }
        return all;
    }

    private record CellAxis(FieldName field, long size, boolean wraps) {}

    private Supplier<GridSpec> grid() {
        String name = readText();
        List<CellAxis> axes = readList(() -> new CellAxis(readField(), readNumber(), readNumber() != 0));
        Supplier<QuerySpec> members = readConditions();
        if (axes.size() != 2 && axes.size() != 3) {
            throw damaged();
        }
        return () -> GridDraft.at(
                        axes.stream().map(axis -> ints(named(axis.field))).toList())
                .size(axes.stream().mapToInt(axis -> (int) axis.size).toArray())
                .wrapping(axes.stream().map(CellAxis::wraps).toList())
                .members(members.get())
                .named(name);
    }

    /** The grid refuses a field of another kind. */
    @SuppressWarnings("unchecked")
    private static Field<int[]> ints(Field<?> field) {
        return (Field<int[]>) field;
    }

    private Supplier<QuerySpec> readConditions() {
        List<String> required = readList(this::readText);
        List<String> excluded = readList(this::readText);
        List<List<String>> choices = readList(() -> readList(this::readText));
        return () -> {
            QuerySpec members = QuerySpec.all().with(named(required)).without(named(excluded));
            for (List<String> choice : choices) {
                members = members.anyOf(named(choice));
            }
            return members;
        };
    }

    /** Format 1 has no wrappings. */
    private double readLap() {
        return numbers.isEmpty() ? Wrapping.ENDLESS : Double.longBitsToDouble(readNumber());
    }

    private record FieldName(String type, String field) {}

    private record Axis(FieldName centre, FieldName extent, double constant) {}

    /** Reads all of a space before it looks up any name, so that the next can be read whatever this one lacks. */
    private Supplier<SpaceSpec> space(SavedSpaces wrappings) {
        String name = readText();
        String shape = readText();
        List<Axis> axes = readList(() -> new Axis(readField(), readField(), Double.longBitsToDouble(readNumber())));
        Supplier<QuerySpec> members = readConditions();
        List<String> statics = readList(this::readText);
        double[] laps = {wrappings.readLap(), wrappings.readLap(), wrappings.readLap()};
        return () -> {
            SpaceSpec space = shaped(ItemShape.valueOf(shape), axes)
                    .named(name)
                    .members(members.get())
                    .wrapping(laps[0], laps[1], laps[2]);
            return statics.isEmpty() ? space : space.staticWhen(named(statics.get(0)));
        };
    }

    private SpaceSpec shaped(ItemShape shape, List<Axis> axes) {
        if (axes.size() != 2 && axes.size() != 3) {
            throw damaged();
        }
        SpaceSpec space = new SpaceDraft(
                axes.stream().<Field<?>>map(axis -> named(axis.centre)).toList());
        boolean constant = axes.get(0).extent.type.isEmpty();
        return switch (shape) {
            case POINT -> space;
            case CIRCLE -> constant ? space.radius(axes.get(0).constant) : space.radius(named(axes.get(0).extent));
            case BOX ->
                constant
                        ? space.halfSize(
                                axes.stream().mapToDouble(Axis::constant).toArray())
                        : space.halfSize(
                                axes.stream().map(axis -> named(axis.extent)).toArray(Field<?>[]::new));
        };
    }

    private ComponentType<?> named(String type) {
        SavedType saved = state.types.get(type);
        if (saved == null) {
            throw new IllegalArgumentException("The save has no type " + type + ".");
        }
        return saved.type;
    }

    private ComponentType<?>[] named(List<String> types) {
        return types.stream().map(this::named).toArray(ComponentType<?>[]::new);
    }

    private Field<?> named(FieldName name) {
        return named(name.type).field(name.field);
    }

    private FieldName readField() {
        return new FieldName(readText(), readText());
    }

    private String readText() {
        return String.join("", readList(() -> String.valueOf((char) readNumber())));
    }

    private <T> List<T> readList(Supplier<T> element) {
        List<T> list = new ArrayList<>();
        for (long left = readNumber(); left > 0; left--) {
            list.add(element.get());
        }
        return list;
    }

    private long readNumber() {
        if (next == numbers.size()) {
            throw damaged();
        }
        return numbers.get(next++);
    }

    private static SaveException damaged() {
        return new SaveException(
                "The save's description of its spaces makes no sense. Running its program writes a new one.");
    }
}
