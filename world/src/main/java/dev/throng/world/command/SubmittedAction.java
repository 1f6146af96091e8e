package dev.throng.world.command;

import dev.throng.collections.LongLongMap;
import dev.throng.world.Action;

/**
 * A system's action, which waits for the fence.
 *
 * @param author names the commands among which it was
 * @param spawned the real handles for the provisional ones of its phase
 */
public record SubmittedAction(Action action, String author, LongLongMap spawned) {}
