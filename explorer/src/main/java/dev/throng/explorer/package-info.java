/**
 * Shows a world in the browser: its map, entities, systems, storage and past.
 *
 * <pre>{@code
 * Explorer.start(world);      // prints http://127.0.0.1:7460/?token=...
 * while (running) {
 *     world.tick(1 / 60f);
 * }
 * }</pre>
 *
 * <p>Throng implements {@code Explorer} and {@code ExplorerBuilder}, and may add methods to them.
 *
 * <p>Watching changes nothing that ticks compute. May use {@code session} alone.
 */
package dev.throng.explorer;
