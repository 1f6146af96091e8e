package dev.throng.anthill;

import dev.throng.world.Entity;
import dev.throng.world.Singleton;

/** The entity that holds each patch's {@link Scent}, row by row, or none where ants do not go. It is written once. */
@Singleton
@SuppressWarnings("ArrayRecordComponent") // In a component, an array is a list field.
record Patches(@Entity long[] all) {}
