package dev.throng.world.persist;

import dev.throng.collections.LongList;
import dev.throng.spatial.ItemShape;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.QuerySpec;
import dev.throng.world.SaveException;
import dev.throng.world.SpaceSpec;
import dev.throng.world.space.SpaceDraft;
import dev.throng.world.space.SpaceIndex;
import dev.throng.world.space.SpaceView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The description of each space in a save, for tools that have none of the program's classes. A program never reads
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

    /** Describes a world's spaces. The list is empty if it has none. */
    public static LongList describe(List<SpaceIndex> spaces) {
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
            types(draft.conditions().required(), into);
            types(draft.conditions().excluded(), into);
            into.add(draft.conditions().choices().size());
            draft.conditions().choices().forEach(choice -> types(choice, into));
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
        SavedSpaces reader = new SavedSpaces(state, state.numbers.getOrDefault(Format.SPACES, new LongList()));
        List<SpaceSpec> spaces = new ArrayList<>();
        while (reader.next < reader.numbers.size()) {
            Supplier<SpaceSpec> space = reader.space();
            try {
                spaces.add(space.get());
            } catch (IllegalArgumentException lacking) {
                // A transient component is saved without its fields, and an imported state may have been edited.
            }
        }
        return spaces;
    }

    private record FieldName(String type, String field) {}

    private record Axis(FieldName centre, FieldName extent, double constant) {}

    /** Reads all of a space before it looks up any name, so that the next can be read whatever this one lacks. */
    private Supplier<SpaceSpec> space() {
        String name = readText();
        String shape = readText();
        List<Axis> axes = readList(() -> new Axis(readField(), readField(), Double.longBitsToDouble(readNumber())));
        List<String> required = readList(this::readText);
        List<String> excluded = readList(this::readText);
        List<List<String>> choices = readList(() -> readList(this::readText));
        List<String> statics = readList(this::readText);
        return () -> {
            QuerySpec members = QuerySpec.all().with(named(required)).without(named(excluded));
            for (List<String> choice : choices) {
                members = members.anyOf(named(choice));
            }
            SpaceSpec space = shaped(ItemShape.valueOf(shape), axes).named(name).members(members);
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
