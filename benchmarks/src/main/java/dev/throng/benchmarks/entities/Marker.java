package dev.throng.benchmarks.entities;

import dev.throng.world.Component;
import dev.throng.world.Storage;

/** Tags that split tables. */
interface Marker {
    @Component(storage = Storage.TABLE)
    record A() {}

    @Component(storage = Storage.TABLE)
    record B() {}

    @Component(storage = Storage.TABLE)
    record C() {}

    @Component(storage = Storage.TABLE)
    record D() {}

    @Component(storage = Storage.TABLE)
    record E() {}
}
