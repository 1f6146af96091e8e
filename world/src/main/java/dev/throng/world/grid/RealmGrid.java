package dev.throng.world.grid;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One grid's members in one realm: all of them together and, if the grid has groups, each group once more by itself. */
final class RealmGrid {
    final int realm;
    final CellMembers all;
    boolean dropped;

    /** All, and then the groups, by their values. */
    final List<CellMembers> parts = new ArrayList<>();

    private final int cells;
    private final @Nullable MemberLinks groupLinks;

    RealmGrid(int realm, int cells, MemberLinks links, @Nullable MemberLinks groupLinks) {
        this.realm = realm;
        this.cells = cells;
        this.groupLinks = groupLinks;
        all = new CellMembers(cells, links);
        parts.add(all);
    }

    /** Returns a group's members, or with -1 all; or null if it has had none. */
    @Nullable
    CellMembers part(int group) {
        return group < 0 ? all : group + 1 < parts.size() ? parts.get(group + 1) : null;
    }

    /** Puts an entity in a cell, wherever in this realm it was. */
    void file(int id, int cell, int group) {
        int old = all.links.cell(id);
        if (old != cell || all.links.group(id) != group) {
            remove(id);
            all.add(id, cell, group);
            if (groupLinks != null) {
                while (parts.size() <= group + 1) {
                    parts.add(new CellMembers(cells, groupLinks));
                }
                parts.get(group + 1).add(id, cell, group);
            }
        }
    }

    /** Takes out an entity, if it is in a cell. */
    void remove(int id) {
        int cell = all.links.cell(id);
        if (cell >= 0) {
            all.remove(id, cell);
            if (groupLinks != null) {
                parts.get(all.links.group(id) + 1).remove(id, cell);
            }
        }
    }
}
