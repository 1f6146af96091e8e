import org.jspecify.annotations.NullMarked;

/** Worlds that survive a crash: a log, checkpoints and history. */
@NullMarked
module dev.throng.store {
    requires transitive dev.throng.world;

    exports dev.throng.store;
    exports dev.throng.store.medium;
}
