package dev.throng.world.runtime;

/**
 * A system's view of one component of the targets of a link. Targets may be in any table, so a {@link Loop} goes through its rows
 * in stretches, each of which starts with {@link #follow}.
 */
public interface LinkBinding extends Binding {
    /**
     * Finds the targets of the loop's rows from the first on, and returns the end of that stretch, which has at least one row. Its
     * targets share {@link #columns}, and {@link #row} gives each one's row there, or -1 if there is none with the component.
     */
    int follow(int from, int to);
}
