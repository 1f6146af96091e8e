import org.jspecify.annotations.NullMarked;

/** Collectors and sweeps, for simulations. */
@NullMarked
module dev.throng.experiments {
    requires transitive dev.throng.world;
    requires de.siegmar.fastcsv;

    exports dev.throng.experiments;
}
