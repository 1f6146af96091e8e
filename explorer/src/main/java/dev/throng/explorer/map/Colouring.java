package dev.throng.explorer.map;

import dev.throng.explorer.subject.FieldReader;
import dev.throng.explorer.subject.NameLookup;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.World;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What decides the colour of each entity. The page has the colours: it is sent a tone, which is the place of a component
 * or a constant, or a step of a ramp from the least value in view to the greatest.
 */
public final class Colouring {
    /** More colours than this, and one for the rest, could not be told apart by everyone. */
    public static final int MOST_COMPONENTS = 7;

    /** The tone of an entity that has none of the components, or lacks the field. */
    static final int PLAIN = 255;

    private static final int STEPS = 254;

    /** The ends of a ramp. */
    record Range(double min, double max) {}

    /** A component that the world lacks keeps its place, so that the others keep their colours. */
    final List<Optional<ComponentType<?>>> components;

    final @Nullable Field<?> field;

    private final World world;
    private final @Nullable FieldReader reader;
    private final boolean ramp;
    private float min = Float.POSITIVE_INFINITY;
    private float max = Float.NEGATIVE_INFINITY;

    Colouring(World world, MapRequest request) {
        this.world = world;
        MapRequest.FieldName name = request.field();
        field = name == null ? null : NameLookup.type(world, name.type()).field(name.field());
        if (field != null && !FieldReader.isNumeric(field.kind())) {
            throw new IllegalArgumentException(field + " is " + field.kind() + ", which has no colour.");
        }
        reader = field == null ? null : new FieldReader(world, field);
        ramp = field != null && field.kind() != FieldKind.ENUM && field.kind() != FieldKind.BOOLEAN;
        components = request.components().stream()
                .limit(field == null ? MOST_COMPONENTS : 0)
                .map(each -> NameLookup.find(world, each))
                .toList();
    }

    /** Says whether values lie on a scale, so that several can be averaged. */
    boolean isRamp() {
        return ramp;
    }

    /** Returns what {@link #tone} takes: NaN for none. */
    float value(long entity) {
        if (reader != null) {
            return reader.has(entity) ? note((float) reader.number(entity)) : Float.NaN;
        }
        for (int i = 0; i < components.size(); i++) {
            if (components.get(i).isPresent()
                    && world.isEnabled(entity, components.get(i).get())) {
                return i;
            }
        }
        return Float.NaN;
    }

    /** Lets the ramp reach a value, and returns it, or NaN if it is not finite. */
    float note(float value) {
        if (!Float.isFinite(value)) {
            return Float.NaN;
        }
        min = value < min ? value : min;
        max = value > max ? value : max;
        return value;
    }

    /** Is called once every value has been noted. */
    byte tone(float value) {
        if (Float.isNaN(value) || (!ramp && value >= MOST_COMPONENTS)) {
            return (byte) PLAIN;
        } else if (!ramp) {
            return (byte) (int) value;
        }
        return (byte) (max > min ? Math.round(((double) value - min) / ((double) max - min) * STEPS) : STEPS / 2);
    }

    @Nullable
    Range range() {
        return ramp && min <= max ? new Range(min, max) : null;
    }
}
