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
 */
package dev.throng.store;
