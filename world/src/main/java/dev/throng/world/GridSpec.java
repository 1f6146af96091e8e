package dev.throng.world;

import dev.throng.collections.CheckReturnValue;
import dev.throng.world.engine.Factories;
import java.util.List;

/**
 * The description of a {@link GridSpace}. It is immutable. Its members are the entities that have, enabled, every component
 * whose field it names.
 *
 * <pre>{@code
 * World.builder().grid(GridSpec.at(Cell_.X, Cell_.Y).size(100, 100).wrapping())
 * }</pre>
 */
@CheckReturnValue
public interface GridSpec {
    /** The most cells that a grid can have. */
    int MAX_CELLS = 1 << 26;

    /** The most groups that a grid can tell apart. */
    int MAX_GROUPS = 256;

    /** Describes a 2D grid, named {@code main}, by two {@code int} fields of one component. */
    static GridSpec at(Field<int[]> x, Field<int[]> y) {
        return Factories.grid(List.of(x, y));
    }

    /** Describes a 3D grid, named {@code main}, by three {@code int} fields of one component. */
    static GridSpec at(Field<int[]> x, Field<int[]> y, Field<int[]> z) {
        return Factories.grid(List.of(x, y, z));
    }

    /** Sets the number of cells along each axis. Every grid needs it. */
    GridSpec size(int... cells);

    /** Joins the opposite edges along every axis. A coordinate outside is then taken modulo the size, and not refused. */
    GridSpec wrapping();

    /** Says for each axis whether it wraps. */
    GridSpec wrapping(boolean... axes);

    /** Keeps it to entities that also match a spec, which may have no order, realm or link. */
    GridSpec members(QuerySpec members);

    /**
     * Also files each member under the value of a field, for {@link GridSpace#group}: an enum's position, a boolean as 0 or 1,
     * or an integer from 0 to 255.
     */
    GridSpec groupedBy(Field<?> group);

    /** Names it, for {@link InSpace} and {@link World#grid(String)}. */
    GridSpec named(String name);

    /** Returns its name. */
    String name();

    /** Returns what every member matches. */
    QuerySpec members();

    /** Returns the field of each axis. */
    List<Field<int[]>> coordinates();
}
