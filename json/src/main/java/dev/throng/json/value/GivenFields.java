package dev.throng.json.value;

import dev.throng.json.text.JsonValue;
import dev.throng.json.text.NameHints;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fields that an object gives, by their names or their former ones. That of a nested record is written by its
 * path, or nested in turn.
 */
public final class GivenFields {
    private record Spelling(String name, JsonValue where) {}

    private final ComponentType<?> type;
    private final Map<Field<?>, JsonValue> given = new LinkedHashMap<>();

    /** For the path of each nested record, what the object calls that record. */
    private final Map<String, Spelling> records = new HashMap<>();

    private GivenFields(ComponentType<?> type) {
        this.type = type;
    }

    public static Map<Field<?>, JsonValue> of(ComponentType<?> type, JsonValue object) {
        GivenFields fields = new GivenFields(type);
        fields.collect(object, "");
        return fields.given;
    }

    private void collect(JsonValue object, String prefix) {
        for (JsonValue member : object.members()) {
            String path = prefix.isEmpty() ? member.key() : prefix + member.key();
            Field<?> field = named(path);
            // No field takes an object, so one can only be a nested record.
            if (field == null && !(member.kind == JsonValue.Kind.OBJECT && isRecord(path))) {
                field = formerlyNamed(path, member);
            }
            if (field != null) {
                give(field, path, member);
            } else if (isRecord(path)) {
                collect(member, path + ".");
            } else {
                throw member.error(NameHints.unknown(
                        type + " field",
                        path,
                        type.fields().stream().map(Field::name).toList()));
            }
        }
    }

    private @Nullable Field<?> named(String path) {
        for (Field<?> field : type.fields()) {
            if (field.name().equals(path)) {
                return field;
            }
        }
        return null;
    }

    private @Nullable Field<?> formerlyNamed(String path, JsonValue where) {
        List<Field<?>> renamed = type.fields().stream()
                .filter(field -> field.formerNames().contains(path))
                .toList();
        if (renamed.size() > 1) {
            throw where.error(NameHints.ambiguous(path, renamed));
        }
        return renamed.isEmpty() ? null : renamed.get(0);
    }

    private boolean isRecord(String path) {
        return type.fields().stream()
                .flatMap(field -> Stream.concat(Stream.of(field.name()), field.formerNames().stream()))
                .anyMatch(name -> name.startsWith(path + "."));
    }

    private void give(Field<?> field, String path, JsonValue member) {
        JsonValue earlier = given.put(field, member);
        if (earlier != null) {
            throw member.error(NameHints.givenBefore(earlier.key(), earlier));
        }
        List<String> steps = List.of(field.name().split("\\.", -1));
        List<String> written = List.of(path.split("\\.", -1));
        for (int i = 0; written.size() == steps.size() && i < steps.size() - 1; i++) {
            Spelling other = records.putIfAbsent(
                    String.join(".", steps.subList(0, i + 1)), new Spelling(written.get(i), member));
            if (other != null && !other.name.equals(written.get(i))) {
                throw member.error(NameHints.givenBefore(other.name, other.where));
            }
        }
    }
}
