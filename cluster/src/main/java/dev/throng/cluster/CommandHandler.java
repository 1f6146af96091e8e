package dev.throng.cluster;

import dev.throng.world.Action;
import dev.throng.world.Edit;

/**
 * Carries out a client's command as an {@link Action}: at the fence, and wholly or not at all.
 *
 * @param <C> the command's event
 */
@FunctionalInterface
public interface CommandHandler<C> {
    /** Stages the change. If this throws, nothing is applied and the client gets the message. */
    void run(C command, Edit edit, Call call);
}
