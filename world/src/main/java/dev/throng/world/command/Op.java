package dev.throng.world.command;

/** What a recorded command does. */
enum Op {
    /** The subject is a prefab, and the argument a realm. */
    SPAWN,
    /** As SPAWN, but a full world is no error. */
    TRY_SPAWN,
    DESTROY,
    /** The subject is a type, and the argument a staged row. */
    ADD,
    /** As ADD, but it overwrites. */
    SET,
    /** As SET, for an event on a timer. */
    SEND_ON,
    /** The subject is an event's type, and the argument a staged row. In place of an entity it has a realm. */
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
    MOVE,
    // For these, the argument is the bits of a double.
    AFTER_TICKS,
    AFTER_SECONDS,
    EVERY_TICKS,
    EVERY_SECONDS
}
