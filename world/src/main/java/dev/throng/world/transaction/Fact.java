package dev.throng.world.transaction;

import static java.util.Objects.requireNonNull;

import dev.throng.collections.Handles;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.column.Salt;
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
    long[] in(LiveSource live) {
        if (!live.directory.isAlive(entity)) {
            return new long[0];
        }
        long place = live.directory.placeOf(entity);
        return switch (kind) {
            case LIFE -> new long[] {1};
            case PARENT -> new long[] {live.mutators.families.parent(entity)};
            case CHILDREN ->
                LongStream.iterate(
                                live.mutators.families.firstChild(entity),
                                child -> child != Entity.NONE,
                                live.mutators.families::nextSibling)
                        .toArray();
            case REALM -> new long[] {live.directory.tables.at(place).realm.id};
            case ENABLING ->
                live.directory
                                .stores
                                .of(requireNonNull(type))
                                .isActive(live.directory.tables.at(place), Place.row(place))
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
