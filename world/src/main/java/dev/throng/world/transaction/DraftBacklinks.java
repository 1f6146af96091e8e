package dev.throng.world.transaction;

import dev.throng.collections.LongList;
import dev.throng.world.Backlinks;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.Parent_;
import dev.throng.world.column.Block;
import dev.throng.world.link.LinkCells;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A link's holders with a draft's own changes merged in. Where it has none that bear on them, the source's answer stands. */
final class DraftBacklinks implements Backlinks {
    private final EditDraft draft;
    private final Field<?> link;
    private final LongList found = new LongList();

    DraftBacklinks(EditDraft draft, Field<?> link) {
        this.draft = draft;
        this.link = LinkCells.requireLink(link);
    }

    @Override
    public LongList holders(long handle, LongList into) {
        long target = draft.spawns.known(handle);
        draft.source().holders(link, target, into);
        if (draft.destroyed.isEmpty() && !draft.stagedLinks.isChanged(link)) {
            return into;
        }
        long[] beneath = into.toArray();
        into.clear();
        if (target == Entity.NONE || !draft.isAlive(target)) {
            return into;
        } else if (link.equals(Parent_.ENTITY)) {
            return draft.children(target, into);
        }
        Stream.concat(LongStream.of(beneath).boxed(), draft.stagedLinks.givenTo(link, target).stream())
                .distinct()
                .filter(holder -> holds(holder, target))
                .sorted(DraftIndex.BY_INDEX)
                .forEach(into::add);
        return into;
    }

    private boolean holds(long holder, long target) {
        Block value = draft.find(holder, link.owner());
        return value != null
                && draft.isAlive(holder)
                && IntStream.range(0, LinkCells.size(value.columns[link.column()], 0))
                        .anyMatch(i ->
                                draft.spawns.known(LinkCells.target(value.columns[link.column()], 0, i)) == target);
    }

    @Override
    public int count(long target) {
        return holders(target, found).size();
    }

    @Override
    public long first(long target) {
        return holders(target, found).isEmpty() ? Entity.NONE : found.get(0);
    }
}
