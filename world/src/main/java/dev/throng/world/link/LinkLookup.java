package dev.throng.world.link;

import dev.throng.collections.LongList;
import dev.throng.world.Backlinks;
import dev.throng.world.component.Indexes;
import dev.throng.world.misuse.AccessGuard;

/** A link's index as one caller sees it. A system's was brought up to date before the system started. */
public record LinkLookup(Indexes indexes, LinkIndex index, AccessGuard guard) implements Backlinks {
    @Override
    public LongList holders(long target, LongList into) {
        indexes.read(index, guard);
        return index.holders(target, into);
    }

    @Override
    public int count(long target) {
        indexes.read(index, guard);
        return index.count(target);
    }

    @Override
    public long first(long target) {
        indexes.read(index, guard);
        return index.first(target);
    }
}
