package dev.throng.world.space;

import dev.throng.world.ComponentType;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.query.Matcher;
import dev.throng.world.query.Terms;
import dev.throng.world.table.Table;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The entities that have a space's position and are still no members: those with its size or layers disabled, and those that
 * lack them and belong to another space or are meant to.
 */
final class LeftOut {
    /** The components that give sizes or layers, and that a member may lack. */
    private final TypeStore[] optional;

    private final Matcher[] rivals;
    private final TypeStore[] rivalsRequire;

    LeftOut(EntityDirectory directory, SpaceDraft draft) {
        List<ComponentType<?>> required = draft.membership().required();
        optional = draft.strictMembership().required().stream()
                .filter(type -> !required.contains(type))
                .map(directory.stores::of)
                .toArray(TypeStore[]::new);
        List<Terms> others = draft.rivals == null || optional.length == 0 ? List.of() : draft.rivals;
        rivals = others.stream().map(other -> new Matcher(directory, other)).toArray(Matcher[]::new);
        rivalsRequire = others.stream()
                .flatMap(other -> other.required().stream())
                .map(directory.stores::of)
                .toArray(TypeStore[]::new);
        Arrays.stream(optional).forEach(store -> store.mirror());
    }

    /** Returns the conditions of other spaces on which it depends. */
    Stream<Terms> terms() {
        return Arrays.stream(rivals).map(rival -> rival.terms);
    }

    /** Says that none of a table's rows is left out. False leaves the question open. */
    boolean isNoneIn(Table table) {
        for (TypeStore store : optional) {
            if (rivals.length == 0 ? store.disabled.count(table) > 0 : store.activeCount(table) < table.size()) {
                return false;
            }
        }
        return true;
    }

    long word(Table table, int word) {
        long disabled = 0;
        long lacking = 0;
        for (TypeStore store : optional) {
            disabled |= store.disabled.word(table, word);
            lacking |= ~store.presentWord(table, word);
        }
        long elsewhere = 0;
        for (int i = 0; lacking != 0 && i < rivals.length; i++) {
            elsewhere |= rivals[i].wordAlone(table, word);
        }
        for (int i = 0; lacking != 0 && i < rivalsRequire.length; i++) {
            elsewhere |= rivalsRequire[i].disabled.word(table, word);
        }
        return disabled | (lacking & elsewhere);
    }
}
