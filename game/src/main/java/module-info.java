import org.jspecify.annotations.NullMarked;

/** What games build on top of the engine. */
@NullMarked
module dev.throng.game {
    requires static transitive org.jspecify;
    requires transitive dev.throng.collections;

    exports dev.throng.game.path;
}
