package dev.throng.world.space;

import dev.throng.world.ComponentType;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.query.Matcher;
import dev.throng.world.query.Terms;
import dev.throng.world.table.Table;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which rows are a space's members, and which of those are static. */
final class SpaceMembers {
    final Matcher matcher;

    /** The types whose presence decides it. */
    final List<ComponentType<?>> types;

    private final LeftOut leftOut;
    private final @Nullable TypeStore staticStore;

    SpaceMembers(EntityDirectory directory, SpaceDraft draft) {
        Terms terms = draft.membership();
        leftOut = new LeftOut(directory, draft);
        types = Stream.concat(
                        Stream.concat(Stream.of(terms), leftOut.terms()).flatMap(Terms::types),
                        Stream.ofNullable(draft.staticType))
                .toList();
        matcher = new Matcher(directory, terms);
        staticStore = draft.staticType == null ? null : directory.stores.of(draft.staticType);
        if (staticStore != null) {
            staticStore.mirror();
        }
    }

    /** Gets ready for a table, and says whether it may have any. */
    boolean enter(Table table) {
        return matcher.enter(table);
    }

    /** Says that every row of the entered table is a member that moves. False leaves the question open. */
    boolean areAllMovers(Table table) {
        return leftOut.isNoneIn(table)
                && matcher.matchesAll()
                && (staticStore == null || staticStore.activeCount(table) == 0);
    }

    /** Returns the members in a cluster of the entered table. */
    long word(Table table, int word) {
        return matcher.word(table, word) & ~leftOut.word(table, word);
    }

    /** Does the same for any table, on any thread. */
    long wordAlone(Table table, int word) {
        return matcher.wordAlone(table, word) & ~leftOut.word(table, word);
    }

    /** Returns the rows of a cluster that are static, if they are members. */
    long staticWord(Table table, int word) {
        return staticStore == null ? 0 : staticStore.activeWord(table, word);
    }
}
