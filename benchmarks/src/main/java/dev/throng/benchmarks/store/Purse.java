package dev.throng.benchmarks.store;

import dev.throng.world.Component;
import dev.throng.world.Saving;

@Component(saving = Saving.VERSIONED)
record Purse(long gold) {}
