package dev.throng.json.lines;

import dev.throng.collections.Handles;
import dev.throng.json.text.JsonValue;
import dev.throng.json.value.NumberReader;
import dev.throng.world.ComponentType;
import dev.throng.world.Entities;
import dev.throng.world.Field;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts an export's slots and entities, and refuses a few numbers that would make a world allocate without use. */
final class SizeCheck {
    /** Deleting an entity's line leaves its slot unused for good, and each still takes memory. */
    private static final int MOST_UNUSED_SLOTS = 1 << 24;

    /** A slot, and its entity's index in a table. */
    private static final int BYTES_AN_ENTITY = Long.BYTES + Integer.BYTES;

    /** The components that realm 0 has, whose columns a bounded world allocates in full. */
    private final Set<ComponentType<?>> allocated = new HashSet<>();

    private @Nullable JsonValue highestSlot;
    private @Nullable JsonValue capacity;
    private int slots;
    private int entities;
    private int freeSlots;

    private static int entityCount(JsonValue node) {
        return (int) NumberReader.whole(node, 0, Entities.MAX_ENTITIES);
    }

    /** Returns one more than the highest index so far. */
    int slots() {
        return slots;
    }

    int readSlots(JsonValue header) {
        return header.get("slots", node -> reach(node, entityCount(node)), 0);
    }

    int readCapacity(JsonValue header) {
        capacity = header.find("capacity");
        return header.get("capacity", SizeCheck::entityCount, 0);
    }

    private int reach(JsonValue where, int count) {
        if (count > slots) {
            slots = count;
            highestSlot = where;
        }
        return count;
    }

    void entity(JsonValue where, long handle) {
        entities++;
        reach(where, Handles.index(handle) + 1);
    }

    void freeSlot(JsonValue where, long handle) {
        freeSlots++;
        reach(where, Handles.index(handle) + 1);
    }

    void component(ComponentType<?> type, int realm) {
        if (realm == 0) {
            allocated.add(type);
        }
    }

    void finish() {
        int unused = slots - entities - freeSlots;
        if (highestSlot != null && unused > MOST_UNUSED_SLOTS) {
            throw highestSlot.error(
                    "this leaves " + unused + " slots that are neither an entity's nor free, and the limit" + " is "
                            + MOST_UNUSED_SLOTS + ". Use a lower number.");
        }
        int bound = capacity == null ? 0 : entityCount(capacity);
        if (capacity == null || bound == 0) {
            return;
        } else if (bound < entities) {
            throw capacity.expected("room for the " + entities + " entities, or 0 to leave it to the program");
        }
        long bytes = bound
                * (BYTES_AN_ENTITY
                        + allocated.stream()
                                .flatMap(type -> type.fields().stream())
                                .mapToLong(SizeCheck::leastBytes)
                                .sum());
        if (bytes > Runtime.getRuntime().maxMemory()) {
            throw capacity.error("a world of this capacity allocates over " + (bytes >> 20) + " MiB, and this JVM has "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MiB of heap. Lower it, or give more with -Xmx.");
        }
    }

    private static long leastBytes(Field<?> field) {
        return switch (field.kind()) {
            case BOOLEAN, BYTE -> 1;
            case SHORT, CHAR, ENUM -> 2;
            case INT, FLOAT, STRING, LIST, OBJECT -> 4;
            case LONG, DOUBLE, FLAGS, ENTITY -> 8;
        };
    }
}
