package dev.throng.world.edit;

import static java.util.Objects.requireNonNull;

import dev.throng.collections.Handles;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.column.Salt;
import dev.throng.world.entity.Core;
import dev.throng.world.table.Place;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Something about an entity, other than a component's value, that an edit can read. */
record Fact(Kind kind, long entity, @Nullable ComponentType<?> type) {
    enum Kind {
        LIFE,
        PARENT,
        CHILDREN,
        REALM,
        ENABLING
    }

    Fact(Kind kind, long entity) {
        this(kind, entity, null);
    }

    /** Returns the answer: handles, a realm, or a 1 for yes. It is empty for no, and for a dead entity. */
    long[] in(Core core) {
        if (!core.isAlive(entity)) {
            return new long[0];
        }
        long place = core.placeOf(entity);
        return switch (kind) {
            case LIFE -> new long[] {1};
            case PARENT -> new long[] {core.families.parent(entity)};
            case CHILDREN ->
                LongStream.iterate(
                                core.families.firstChild(entity),
                                child -> child != Entity.NONE,
                                core.families::nextSibling)
                        .toArray();
            case REALM -> new long[] {core.tables.at(place).realm.id};
            case ENABLING ->
                core.stores.of(requireNonNull(type)).isActive(core.tables.at(place), Place.row(place))
                        ? new long[] {1}
                        : new long[0];
        };
    }

    @Override
    public String toString() {
        String name = "entity " + Handles.toString(entity);
        return switch (kind) {
            case LIFE -> "whether " + name + " is alive";
            case PARENT, CHILDREN, REALM -> "the " + kind.name().toLowerCase(Locale.ROOT) + " of " + name;
            case ENABLING -> "whether the " + type + " of " + name + " is enabled";
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fact fact
                && kind == fact.kind
                && entity == fact.entity
                && Objects.equals(type, fact.type);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(Salt.of(entity) + kind.hashCode());
    }
}
