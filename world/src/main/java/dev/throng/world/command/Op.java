package dev.throng.world.command;

/** What a change does, and what a recorded command holds for it. */
public enum Op {
    /** The subject is a prefab, and the argument a realm. */
    SPAWN,
    /** As SPAWN, but a full world is no error. */
    TRY_SPAWN,
    /** Holds the handle for the next descendant of the spawn before it. */
    SPAWN_CHILD,
    DESTROY,
    /** The subject is a staging, and the argument a row of it. */
    ADD,
    /** As ADD, but it overwrites. */
    SET,
    /** As SET, for a singleton or a component that is there, and with no teleport. */
    OVERWRITE,
    /** As OVERWRITE, for the column that is in the argument's high half. */
    SET_FIELD,
    /** As SET, for a timer's own component. */
    START_TIMER,
    /** As SET, for an event on a timer. */
    SEND_ON,
    /** As ADD, for an event. In place of an entity it has a realm. */
    SEND,
    /** The subject is an action. */
    SUBMIT,
    /** The subject is a prefab. */
    ADD_ALL,
    REMOVE,
    ENABLE,
    DISABLE,
    /** The argument is the parent. */
    PARENT,
    /** The argument is a realm. */
    MOVE;

    boolean takesHandle() {
        return this == SPAWN || this == TRY_SPAWN || this == SPAWN_CHILD;
    }
}
