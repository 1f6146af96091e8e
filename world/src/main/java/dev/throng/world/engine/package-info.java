/**
 * Assembles a world from all the other packages, and is the world that users see.
 *
 * <p>{@code WorldParts} makes the parts and subscribes the higher ones to the lower. {@code WorldEngine} checks that
 * each call is allowed just now, and hands it on. {@code TickDriver} gives a tick its order.
 *
 * <p>Only {@code Factories} is reached from the API, and nothing else in the module uses this package. It may use every
 * other package.
 */
package dev.throng.world.engine;
