package dev.throng.world.grid;

import dev.throng.collections.Handles;
import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.collections.Neighbours;
import dev.throng.spatial.Wrapping;
import dev.throng.world.Entity;
import dev.throng.world.GridSpace;
import dev.throng.world.GridSpec;
import dev.throng.world.RandomStream;
import dev.throng.world.component.Indexes;
import dev.throng.world.misuse.AccessGuard;
import dev.throng.world.runtime.Visit;
import dev.throng.world.table.RealmViews;
import org.jspecify.annotations.Nullable;

/** A grid as one caller sees it: through a guard, in one realm or in that of a system's rows, and perhaps only one group. */
public class GridView implements GridSpace {
    private static final int ALL_GROUPS = -1;

    final GridIndex grid;
    final Lattice lattice;

    private final Indexes indexes;
    private final AccessGuard guard;

    /** The system whose rows give the realm, or null if the realm is fixed. */
    private final @Nullable Visit visit;

    private final int fixedRealm;
    private final int group;

    /** The views that differ from this one only in their group. Threads that race to make one make equal ones. */
    private final @Nullable GridView[] groups;

    private final RealmViews<GridView> realms;
    private @Nullable RealmGrid last;

    public GridView(GridIndex grid, Indexes indexes, AccessGuard guard, @Nullable Visit visit) {
        this.grid = grid;
        this.indexes = indexes;
        this.guard = guard;
        this.visit = visit;
        lattice = grid.lattice;
        fixedRealm = 0;
        group = ALL_GROUPS;
        groups = newGroups();
        realms = new RealmViews<>(grid.directory.tables, realm -> new GridView(this, null, realm, ALL_GROUPS));
    }

    private GridView(GridView like, @Nullable Visit visit, int realm, int group) {
        grid = like.grid;
        indexes = like.indexes;
        guard = like.guard;
        lattice = like.lattice;
        realms = like.realms;
        this.visit = visit;
        this.group = group;
        fixedRealm = realm;
        groups = group == ALL_GROUPS ? newGroups() : like.groups;
    }

    private @Nullable GridView[] newGroups() {
        return new GridView[grid.draft.group() == null ? 0 : GridSpec.MAX_GROUPS];
    }

    /** Returns its members as they are now. */
    private CellMembers members() {
        indexes.read(grid, guard);
        RealmGrid found = last;
        int realm = realm();
        if (found == null || found.realm != realm || found.dropped) {
            // An event or a removal can outlive its realm, which is then empty.
            found = grid.find(visit != null ? realm : grid.directory.tables.realm(realm).id);
            last = found;
        }
        CellMembers members = found == null ? null : found.part(group);
        return members == null ? grid.nobody : members;
    }

    final int checked(int cell) {
        if (cell < 0 || cell >= lattice.cells) {
            throw noSuchCell(cell);
        }
        return cell;
    }

    private IllegalArgumentException noSuchCell(int cell) {
        return new IllegalArgumentException(
                cell == NONE
                        ? "The cell is GridSpace.NONE. Compare with it before using a cell that may not exist."
                        : "The " + grid.name + " has the cells 0 to " + (lattice.cells - 1) + ", and no cell " + cell
                                + ".");
    }

    private static int checkedRadius(int radius) {
        if (radius < 0) {
            throw new IllegalArgumentException(
                    "A radius cannot be " + radius + ". The nearest neighbours have the radius 1.");
        }
        return radius;
    }

    @Override
    public GridSpec spec() {
        return grid.draft;
    }

    @Override
    public int width() {
        return lattice.x.size;
    }

    @Override
    public int height() {
        return lattice.y.size;
    }

    @Override
    public int depth() {
        return lattice.z.size;
    }

    @Override
    public Wrapping wrapping() {
        return lattice.wrapping;
    }

    @Override
    public int cells() {
        return lattice.cells;
    }

    @Override
    public int cell(int x, int y) {
        if (lattice.z.size > 1) {
            throw new IllegalArgumentException("The " + grid.name + " is 3D. Use the form that takes z.");
        }
        return lattice.cell(x, y, 0);
    }

    @Override
    public int cell(int x, int y, int z) {
        return lattice.cell(x, y, z);
    }

    @Override
    public int x(int cell) {
        return lattice.xOf(checked(cell));
    }

    @Override
    public int y(int cell) {
        return lattice.yOf(checked(cell));
    }

    @Override
    public int z(int cell) {
        return lattice.zOf(checked(cell));
    }

    @Override
    public IntList neighbours(int cell, Neighbours kind, int radius, IntList into) {
        into.clear();
        lattice.around(checked(cell), kind, checkedRadius(radius), GridView::addCells, lattice, into);
        return into;
    }

    private static int addCells(Lattice unused, IntList into, int from, int to) {
        for (int cell = from; cell < to; cell++) {
            into.add(cell);
        }
        return 0;
    }

    @Override
    public int randomNeighbour(int cell, Neighbours kind, RandomStream random) {
        return lattice.neighbour(checked(cell), kind, random.nextLong());
    }

    @Override
    public int size() {
        return members().size();
    }

    @Override
    public int cellOf(long entity) {
        indexes.read(grid, guard);
        int id = Handles.index(entity);
        int cell = grid.directory.realmOr(entity, -1) == realm() ? grid.links.cell(id) : NONE;
        return cell == NONE || group == ALL_GROUPS || grid.links.group(id) == group ? cell : NONE;
    }

    @Override
    public boolean isEmpty(int cell) {
        return !members().occupied.has(checked(cell));
    }

    @Override
    public int count(int cell) {
        return members().count(checked(cell));
    }

    @Override
    public long first(int cell) {
        return entity(members().lowest(checked(cell)));
    }

    @Override
    public long randomEntity(int cell, RandomStream random) {
        return entity(members().pick(checked(cell), random.nextLong()));
    }

    private long entity(int id) {
        return id < 0 ? Entity.NONE : grid.directory.handles.handleAt(id);
    }

    @Override
    public LongList entities(int cell, LongList into) {
        into.clear();
        members().collect(checked(cell), cell + 1, into);
        return CellMembers.toHandles(into, grid.directory.handles);
    }

    @Override
    public LongList entitiesAround(int cell, Neighbours kind, int radius, LongList into) {
        into.clear();
        lattice.around(checked(cell), kind, checkedRadius(radius), GridView::addMembers, members(), into);
        return CellMembers.toHandles(into, grid.directory.handles);
    }

    private static int addMembers(CellMembers members, LongList into, int from, int to) {
        members.collect(from, to, into);
        return 0;
    }

    @Override
    public int countAround(int cell, Neighbours kind, int radius) {
        CellMembers members = members();
        if (kind == Neighbours.EIGHT
                && checkedRadius(radius) < Long.SIZE / 2
                && members.isOneToACell()
                && lattice.hasRoom(checked(cell), radius)) {
            int width = lattice.x.size;
            return members.countSquare(cell - radius * (width + 1), 2 * radius + 1, width)
                    - (members.occupied.has(cell) ? 1 : 0);
        }
        return lattice.around(checked(cell), kind, checkedRadius(radius), GridView::countMembers, members, lattice);
    }

    private static int countMembers(CellMembers members, Lattice unused, int from, int to) {
        return members.count(from, to);
    }

    @Override
    public int emptyCells() {
        return lattice.cells - members().occupied.count();
    }

    @Override
    public int randomEmpty(RandomStream random) {
        return members().occupied.empty(random.nextLong());
    }

    @Override
    public GridSpace group(int value) {
        GridView view = value >= 0 && value < groups.length ? groups[value] : null;
        return view != null ? view : newGroup(value);
    }

    private GridView newGroup(int value) {
        if (value < 0 || value >= groups.length) {
            throw new IllegalArgumentException(
                    groups.length == 0
                            ? "The " + grid.name + " has no groups. Add groupedBy(field) to its spec."
                            : "Groups run from 0 to " + (groups.length - 1) + ", so there is no group " + value + ".");
        }
        GridView view = new GridView(this, visit, fixedRealm, value);
        groups[value] = view;
        return view;
    }

    @Override
    public int realm() {
        return visit == null ? fixedRealm : visit.realm();
    }

    @Override
    public GridSpace inRealm(int realm) {
        guard.toRead();
        GridView view = realms.of(realm);
        return group == ALL_GROUPS ? view : view.group(group);
    }

    @Override
    public String toString() {
        return "the " + grid.name + " in realm " + realm();
    }
}
