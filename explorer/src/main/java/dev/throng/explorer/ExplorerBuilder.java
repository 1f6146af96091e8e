package dev.throng.explorer;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;

/** The settings of an {@link Explorer}. */
public interface ExplorerBuilder {
    /** Listens on this port and no other, or with 0 on any that is free. */
    ExplorerBuilder port(int port);

    /** Lets the page change fields. Each edit is an action, applied at the fence and saved like any other. */
    ExplorerBuilder editable();

    /**
     * Sets the token, so that an open page outlives a restart of the JVM. The default is the environment's
     * {@code THRONG_EXPLORER_TOKEN}, or else a random one for each JVM.
     *
     * @param token 16 to 128 letters, digits, hyphens and underscores
     */
    ExplorerBuilder token(String token);

    /** Draws a picture under the first space, and under those that take their centres from the same fields. */
    default ExplorerBuilder backdrop(Backdrop backdrop) {
        return backdrop("", backdrop);
    }

    /** As {@link #backdrop(Backdrop)}, for the space of that name. */
    ExplorerBuilder backdrop(String space, Backdrop backdrop);

    /** Chooses up to seven components by which the map starts out coloured. An entity takes the first that it has. */
    ExplorerBuilder colourBy(ComponentType<?>... components);

    /** Has the map start out coloured by a field's value: a number, boolean or enum, or the length of a list. */
    ExplorerBuilder colourBy(Field<?> field);

    /** Prints nothing at the start. */
    ExplorerBuilder quiet();

    /**
     * Starts it.
     *
     * @throws java.io.UncheckedIOException if the port cannot be had
     * @throws IllegalStateException if the world has an explorer already
     * @throws dev.throng.world.SaveException if the save cannot be read
     */
    Explorer start();
}
