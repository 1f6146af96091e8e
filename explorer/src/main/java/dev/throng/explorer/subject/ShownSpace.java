package dev.throng.explorer.subject;

import dev.throng.spatial.ItemShape;
import dev.throng.spatial.Wrapping;
import dev.throng.world.Field;
import dev.throng.world.GridSpace;
import dev.throng.world.QuerySpec;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import dev.throng.world.watch.Watch;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A space or a grid, as the map shows it. A grid's cells are squares of side 1.
 *
 * @param grid the grid in realm 0, or null for a space
 */
public record ShownSpace(
        String name,
        List<Field<?>> centre,
        QuerySpec members,
        ItemShape shape,
        Wrapping wrapping,
        @Nullable GridSpace grid) {
    /** Returns a world's spaces, and then its grids. Any thread may call it. */
    public static List<ShownSpace> all(World world) {
        List<SpaceSpec> spaces = Watch.of(world).spaces();
        return Stream.concat(
                        spaces.stream().map(ShownSpace::of),
                        world.grids().stream().map(grid -> of(grid, spaces)))
                .toList();
    }

    private static ShownSpace of(SpaceSpec space) {
        SpaceSpec.Items items = space.items();
        return new ShownSpace(space.name(), items.centre(), items.members(), items.shape(), space.wrapping(), null);
    }

    private static ShownSpace of(GridSpace grid, List<SpaceSpec> spaces) {
        String name = grid.spec().name();
        return new ShownSpace(
                spaces.stream().anyMatch(space -> space.name().equals(name)) ? "grid " + name : name,
                List.copyOf(grid.spec().coordinates()),
                grid.spec().members(),
                ItemShape.BOX,
                grid.wrapping(),
                grid);
    }

    /** Returns where a value of one of its fields is drawn: inside a world that wraps, and in the middle of a grid's cell. */
    public double place(int axis, double value) {
        return wrapping.fold(axis, value) + (grid == null ? 0 : 0.5);
    }

    /** Returns the size along an axis, which is infinite unless it wraps or is a grid's. */
    public double size(int axis) {
        return grid == null ? wrapping.size(axis) : axis == 0 ? grid.width() : axis == 1 ? grid.height() : grid.depth();
    }
}
