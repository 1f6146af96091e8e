/**
 * The structures. Each is a {@code Layout}: an order of the slots, and a way to find the runs of them near a shape.
 * {@code Tuner} chooses one and its cell size.
 *
 * <p>The order follows from the items and the tuning alone, and runs rise without overlap. Tunings are saved, so what
 * one means must not change. May use {@code kernel} and below.
 */
package dev.throng.spatial.layout;
