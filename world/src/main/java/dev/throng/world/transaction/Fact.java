package dev.throng.world.transaction;

import static java.util.Objects.requireNonNull;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Parent_;
import dev.throng.world.Query;
import dev.throng.world.column.Salt;
import dev.throng.world.component.TypeStore;
import dev.throng.world.query.LiveQuery;
import dev.throng.world.table.Place;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Something other than a component's value that an edit can read. Its subject is a type, a link, a query or a count. */
record Fact(Kind kind, long entity, @Nullable Object subject) {
    enum Kind {
        LIFE,
        PARENT,
        BACKLINKS,

        /** The links with whose targets it dies, as {@link StagedLinks#dies} takes them. */
        DEPENDENCIES,
        REALM,
        ENABLING,
        PRESENCE,
        MATCHES,
        ROOM
    }

    Fact(Kind kind, long entity) {
        this(kind, entity, null);
    }

    /** Returns the answer: handles, a realm, or a 1 for yes. It is empty for no, and for a dead entity. */
    long[] in(LiveSource live) {
        if (kind != Kind.MATCHES && kind != Kind.ROOM && !live.directory.isAlive(entity)) {
            return new long[0];
        }
        long place = live.directory.handles.payload(entity);
        live.mutators.families.catchUp();
        return switch (kind) {
            case LIFE -> answer(true);
            case PARENT -> new long[] {live.mutators.families.parent(entity)};
            case BACKLINKS -> {
                LongList holders = new LongList();
                live.holders((Field<?>) requireNonNull(subject), entity, holders);
                yield holders.toArray();
            }
            case DEPENDENCIES -> live.knownDependencies(entity);
            case REALM -> new long[] {live.directory.tables.at(place).realm.id};
            case ENABLING -> answer(store(live).isActive(live.directory.tables.at(place), Place.row(place)));
            case PRESENCE -> answer(live.directory.has(entity, store(live)));
            case ROOM -> answer(live.mutators.spawner.hasRoomFor((Integer) requireNonNull(subject)));
            case MATCHES -> {
                Query query = LiveQuery.of(live.directory, (Query) requireNonNull(subject));
                // Sorted, so that rows which merely change places make no conflict.
                yield LongStream.of(query.collect(new LongList()).toArray())
                        .sorted()
                        .toArray();
            }
        };
    }

    private TypeStore store(LiveSource live) {
        return live.directory.stores.of((ComponentType<?>) requireNonNull(subject));
    }

    private static long[] answer(boolean yes) {
        return yes ? new long[] {1} : new long[0];
    }

    @Override
    public String toString() {
        String name = "entity " + Handles.toString(entity);
        return switch (kind) {
            case LIFE -> "whether " + name + " is alive";
            case BACKLINKS ->
                Parent_.ENTITY.equals(subject) ? "the children of " + name : "who has " + name + " in " + subject;
            case DEPENDENCIES -> "the parent or the links of " + name;
            case PARENT, REALM -> "the " + kind.name().toLowerCase(Locale.ROOT) + " of " + name;
            case ENABLING -> "whether the " + subject + " of " + name + " is enabled";
            case PRESENCE -> "whether " + name + " has " + subject;
            case MATCHES -> "which entities match " + subject;
            case ROOM -> "whether the world has room";
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fact fact
                && kind == fact.kind
                && entity == fact.entity
                && Objects.equals(subject, fact.subject);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(Salt.of(entity) + kind.hashCode());
    }
}
