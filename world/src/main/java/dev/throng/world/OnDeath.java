package dev.throng.world;

/** What becomes of a {@link Link} when its target dies. */
public enum OnDeath {
    /** The field becomes {@link Entity#NONE}, or the target is dropped from the list. */
    CLEAR,

    /** The holder loses the component. */
    REMOVE,

    /** The holder is destroyed, just before the target. */
    DESTROY
}
