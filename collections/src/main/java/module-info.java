import org.jspecify.annotations.NullMarked;

/** Primitive structures that allocate nothing once they have grown. */
@NullMarked
module dev.throng.collections {
    requires static transitive org.jspecify;

    exports dev.throng.collections;
    exports dev.throng.collections.embed to
            dev.throng.world;
}
