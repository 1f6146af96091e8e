package dev.throng.world.query;

import dev.throng.world.ComponentType;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.table.Mask;
import dev.throng.world.table.Place;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides which rows match a spec. {@link #enter} sets aside the terms that hold for a whole table, so that a plain query
 * costs nothing per row. Only {@link #contains} and {@link #matchesRow} may be shared between threads.
 */
public final class Matcher {
    public final Terms terms;

    private final EntityDirectory directory;
    private final TypeStore[] required;
    private final TypeStore[] excluded;
    private final TypeStore[][] choices;
    private final LinkMatcher[] links;
    private final boolean onlyTableComponents;
    /** Where each required component is disabled. */
    private final Plane[] disabled;

    private final List<Table> candidates = new ArrayList<>();
    private int version = -1;

    // The terms that hold for only some rows of the table that was entered.
    private final TypeStore[] someHave;
    private final TypeStore[] someLack;
    private final TypeStore[][] someChoose;
    private int haves;
    private int lacks;
    private int chooses;

    public Matcher(EntityDirectory directory, Terms terms) {
        this.directory = directory;
        this.terms = terms;
        required = resolve(directory, terms.required());
        excluded = resolve(directory, terms.excluded());
        choices = terms.choices().stream()
                .map(choice -> resolve(directory, choice))
                .toArray(TypeStore[][]::new);
        links = terms.links().stream()
                .map(term -> new LinkMatcher(directory, term))
                .toArray(LinkMatcher[]::new);
        onlyTableComponents = excluded.length + choices.length + links.length == 0
                && Arrays.stream(required).allMatch(store -> store.rule.isAligned());
        disabled = Arrays.stream(required).map(store -> store.disabled).toArray(Plane[]::new);
        someHave = required.clone();
        someLack = excluded.clone();
        someChoose = choices.clone();
    }

    private static TypeStore[] resolve(EntityDirectory directory, List<ComponentType<?>> types) {
        TypeStore[] stores = types.stream().map(directory.stores::of).toArray(TypeStore[]::new);
        for (TypeStore store : stores) {
            store.mirror();
        }
        return stores;
    }

    /** Returns the tables that can hold a match, in order. */
    public List<Table> candidates() {
        if (version != directory.tables.version()) {
            version = directory.tables.version();
            candidates.clear();
            List<Table> all = directory.tables.ordered();
            for (int i = 0; i < all.size(); i++) {
                if (admits(all.get(i))) {
                    candidates.add(all.get(i));
                }
            }
        }
        return candidates;
    }

    private boolean admits(Table table) {
        for (TypeStore store : required) {
            if (!store.canBeIn(table)) {
                return false;
            }
        }
        return terms.covers(table.realm);
    }

    /** Says whether every row of every candidate matches just now. False leaves the question open. */
    public boolean matchesWholeTables() {
        for (Plane plane : disabled) {
            if (!plane.isUnmarked()) {
                return false;
            }
        }
        return onlyTableComponents;
    }

    /** Gets ready for a table's clusters, or says that none of its rows match. */
    public boolean enter(Table table) {
        haves = 0;
        lacks = 0;
        chooses = 0;
        int size = table.size();
        for (TypeStore store : required) {
            int active = store.activeCount(table);
            if (active == 0) {
                return false;
            } else if (active < size) {
                someHave[haves++] = store;
            }
        }
        for (TypeStore store : excluded) {
            int active = store.activeCount(table);
            if (active == size) {
                return false;
            } else if (active > 0) {
                someLack[lacks++] = store;
            }
        }
        for (TypeStore[] choice : choices) {
            int most = 0;
            for (TypeStore store : choice) {
                most = Math.max(most, store.activeCount(table));
            }
            if (most == 0) {
                return false;
            } else if (most < size) {
                someChoose[chooses++] = choice;
            }
        }
        return size > 0;
    }

    /** Says whether every row of the entered table matches. */
    public boolean matchesAll() {
        return haves + lacks + chooses + links.length == 0;
    }

    /** Returns the smallest of the given mask and those that every match must be in; null if there is none. */
    @Nullable
    Mask leader(Table table, @Nullable Mask given) {
        Mask leader = given;
        for (int i = 0; i < haves; i++) {
            Plane presence = someHave[i].presence;
            Mask mask = presence == null ? null : presence.find(table);
            if (mask != null && (leader == null || mask.count() < leader.count())) {
                leader = mask;
            }
        }
        return leader;
    }

    /** Returns the matches in one cluster of the entered table. */
    public long word(Table table, int word) {
        long rows = table.occupied(word);
        for (int i = 0; i < haves; i++) {
            rows &= someHave[i].activeWord(table, word);
        }
        for (int i = 0; i < lacks; i++) {
            rows &= ~someLack[i].activeWord(table, word);
        }
        for (int i = 0; i < chooses; i++) {
            rows &= anyWord(someChoose[i], table, word);
        }
        return linked(rows, table, word);
    }

    /** Keeps those of a cluster's rows, which match all else, whose links match too. */
    private long linked(long rows, Table table, int word) {
        long kept = rows;
        for (LinkMatcher link : links) {
            kept = link.among(kept, table, word);
        }
        return kept;
    }

    /** Writes the matches in each cluster of the entered table. Going term by term looks each mask up only once. */
    void allWords(Table table, long[] into, int offset) {
        int words = table.words();
        Arrays.fill(into, offset, offset + words - 1, -1L);
        into[offset + words - 1] = table.occupied(words - 1);
        for (int i = 0; i < haves; i++) {
            keepActive(someHave[i], 0, table, into, offset);
        }
        for (int i = 0; i < lacks; i++) {
            keepActive(someLack[i], -1L, table, into, offset);
        }
        for (int i = 0; i < chooses; i++) {
            for (int word = 0; word < words; word++) {
                into[offset + word] &= anyWord(someChoose[i], table, word);
            }
        }
        for (int word = 0; links.length > 0 && word < words; word++) {
            into[offset + word] = linked(into[offset + word], table, word);
        }
    }

    /** For a component that some of the table's rows have. Flipping every bit keeps the other rows instead. */
    private static void keepActive(TypeStore store, long flip, Table table, long[] into, int offset) {
        Mask present = store.presence == null ? null : store.presence.find(table);
        Mask disabled = store.disabled.find(table);
        for (int word = 0, words = table.words(); word < words; word++) {
            long active = (present == null ? -1L : present.word(word)) & ~(disabled == null ? 0 : disabled.word(word));
            into[offset + word] &= active ^ flip;
        }
    }

    /** Returns the matches in one cluster of any table, whatever its realm. Threads may share this too. */
    public long wordAlone(Table table, int word) {
        long rows = table.occupied(word) & ~anyWord(excluded, table, word);
        for (TypeStore store : required) {
            rows &= store.activeWord(table, word);
        }
        for (TypeStore[] choice : choices) {
            rows &= anyWord(choice, table, word);
        }
        return linked(rows, table, word);
    }

    private static long anyWord(TypeStore[] stores, Table table, int word) {
        long any = 0;
        for (TypeStore store : stores) {
            any |= store.activeWord(table, word);
        }
        return any;
    }

    public boolean contains(long entity) {
        long place = directory.handles.payload(entity);
        return place >= Place.FIRST
                && admits(directory.tables.at(place))
                && matchesRow(directory.tables.at(place), Place.row(place));
    }

    /** Says whether a row has the right components, whatever its realm. */
    public boolean matchesRow(Table table, int row) {
        for (TypeStore store : required) {
            if (!store.isActive(table, row)) {
                return false;
            }
        }
        for (TypeStore[] choice : choices) {
            if (!anyActive(choice, table, row)) {
                return false;
            }
        }
        return !anyActive(excluded, table, row) && linked(1L << row, table, row >>> 6) != 0;
    }

    private static boolean anyActive(TypeStore[] stores, Table table, int row) {
        for (TypeStore store : stores) {
            if (store.isActive(table, row)) {
                return true;
            }
        }
        return false;
    }
}
