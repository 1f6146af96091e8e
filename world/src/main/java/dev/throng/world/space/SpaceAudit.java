package dev.throng.world.space;

import dev.throng.spatial.Hits;
import dev.throng.world.Field;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.table.Table;
import java.util.List;
import java.util.stream.IntStream;

/** Compares a space's indexes, which must be current, with the entities that should be in them. */
final class SpaceAudit {
    private final EntityDirectory directory;
    private final SpaceIndex space;
    private final Hits item = new Hits();

    SpaceAudit(EntityDirectory directory, SpaceIndex space) {
        this.directory = directory;
        this.space = space;
    }

    boolean passes() {
        int count = 0;
        for (Table table : directory.tables.ordered()) {
            for (int word = 0; word < table.words(); word++) {
                for (long left = space.members.wordAlone(table, word); left != 0; left &= left - 1) {
                    count++;
                    boolean fixed = (space.members.staticWord(table, word) & left & -left) != 0;
                    if (!isFiled(table, (word << 6) + Long.numberOfTrailingZeros(left), fixed)) {
                        return false;
                    }
                }
            }
        }
        return count
                == space.realms.stream().mapToInt(index -> index.all.size()).sum();
    }

    private boolean isFiled(Table table, int row, boolean fixed) {
        RealmIndex index = space.realms.find(table.realm.id);
        int id = table.ids()[row];
        if (index == null || !index.part(fixed ? 1 : 0).item(id, item) || item.entity(0) != table.entity(row)) {
            return false;
        }
        double[] filed = {item.x(0), item.y(0), item.z(0)};
        List<Field<?>> centre = space.draft.centre;
        return IntStream.range(0, centre.size())
                .allMatch(axis -> directory.cell(id, centre.get(axis)) instanceof Number value
                        && space.empty.fold(axis, value.doubleValue()) == filed[axis]);
    }
}
