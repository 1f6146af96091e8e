package dev.throng.json.text;

import dev.throng.json.JsonInputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JSON value that knows where it stands, so that whoever finds fault with it can say so. Numbers keep their text. */
public final class JsonValue {
    public enum Kind {
        OBJECT,
        ARRAY,
        STRING,
        NUMBER,
        BOOLEAN,
        NULL
    }

    public final Kind kind;

    /** Its name in the object that holds it; for an element its index, and for a root the file's name. */
    private final Object key;

    private final @Nullable JsonValue parent;
    private final int line;
    private final String text;
    private final Map<String, JsonValue> members;
    private final List<JsonValue> elements;

    JsonValue(Kind kind, Object key, @Nullable JsonValue parent, int line, String text) {
        this.kind = kind;
        this.key = key;
        this.parent = parent;
        this.line = line;
        this.text = text;
        members = kind == Kind.OBJECT ? new LinkedHashMap<>() : Map.of();
        elements = kind == Kind.ARRAY ? new ArrayList<>() : List.of();
    }

    void add(JsonValue child) {
        if (kind == Kind.ARRAY) {
            elements.add(child);
            return;
        }
        JsonValue earlier = members.putIfAbsent(child.key(), child);
        if (earlier != null) {
            throw child.error("this is given on line " + earlier.line + " too. Keep one of them.");
        }
    }

    public String key() {
        return key.toString();
    }

    public int line() {
        return line;
    }

    /** Says whether it stands anywhere under this key of the root. */
    public boolean isUnder(String name) {
        return parent != null && (parent.parent == null ? key.equals(name) : parent.isUnder(name));
    }

    /** Returns what a string holds, or how a number or literal is written. */
    public String text() {
        return text;
    }

    public String string() {
        return require(Kind.STRING, "a string in double quotes").text;
    }

    public boolean bool() {
        return require(Kind.BOOLEAN, "true or false").text.equals("true");
    }

    public List<JsonValue> elements() {
        return require(Kind.ARRAY, "an array in [ ]").elements;
    }

    public Collection<JsonValue> members() {
        return require(Kind.OBJECT, "an object in { }").members.values();
    }

    /** Refuses any member but these. */
    public JsonValue allow(List<String> keys) {
        for (JsonValue member : members()) {
            if (!keys.contains(member.key())) {
                throw member.error(NameHints.unknown("key", member.key(), keys));
            }
        }
        return this;
    }

    /** Returns a member, or null if it is absent or JSON's null. */
    public @Nullable JsonValue find(String name) {
        JsonValue member = members.get(name);
        return member == null || member.kind == Kind.NULL ? null : member;
    }

    public JsonValue get(String name) {
        JsonValue member = find(name);
        if (member == null) {
            throw error("\"" + name + "\" is missing.");
        }
        return member;
    }

    /** Reads a member that may be left out. A null is not taken for that: tools write it for a number that they lost. */
    public <T> T get(String name, Function<JsonValue, T> reader, T otherwise) {
        JsonValue member = members.get(name);
        return member == null ? otherwise : reader.apply(member);
    }

    public List<JsonValue> elementsOf(String name) {
        return get(name, JsonValue::elements, List.of());
    }

    public Collection<JsonValue> membersOf(String name) {
        return get(name, JsonValue::members, List.of());
    }

    /** Returns what a name that stands here means. */
    public <T> T lookUp(String what, String name, Map<String, T> known) {
        T found = known.get(name);
        if (found == null) {
            throw error(NameHints.unknown(what, name, known.keySet()));
        }
        return found;
    }

    private JsonValue require(Kind wanted, String description) {
        if (kind != wanted) {
            throw expected(description);
        }
        return this;
    }

    public JsonInputException expected(String description) {
        String found = switch (kind) {
            case OBJECT -> "an object";
            case ARRAY -> "an array";
            case STRING -> NameHints.quote(text);
            case NUMBER, BOOLEAN, NULL -> NameHints.printable(text);
        };
        return error("expected " + description + ", but found " + found + ".");
    }

    public JsonInputException error(String problem) {
        StringBuilder path = new StringBuilder();
        JsonValue at = this;
        for (; at.parent != null; at = at.parent) {
            String dot = at.parent.parent == null ? "" : ".";
            path.insert(0, at.parent.kind == Kind.ARRAY ? "[" + at.key + "]" : dot + NameHints.printable(at.key()));
        }
        return new JsonInputException(at.key(), line, path.toString(), problem);
    }
}
