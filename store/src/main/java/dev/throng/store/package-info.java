/**
 * Keeps a world on disk, and reads its past.
 *
 * <pre>{@code
 * Store store = Store.at(Path.of("save"));
 * try (World world = World.builder().store(store).onCreate(Level::fill).build()) {
 *     world.tick(1 / 60f);
 * }
 * try (World past = store.history().at(0).view()) {
 *     System.out.println(past.entityCount());
 * }
 * }</pre>
 *
 * <p>A save opens at the end of a tick, no earlier than the last that was reported durable. May use every other
 * package.
 */
package dev.throng.store;
