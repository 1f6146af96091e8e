import org.jspecify.annotations.NullMarked;

/** Worlds, prefabs and levels as JSON. */
@NullMarked
module dev.throng.json {
    requires transitive dev.throng.world;
    requires com.fasterxml.jackson.core;

    exports dev.throng.json;
}
