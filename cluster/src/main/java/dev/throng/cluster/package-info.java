/**
 * One world over many machines. An {@link dev.throng.cluster.Atlas} divides it into zones, and each
 * {@link dev.throng.cluster.Node} runs some of them.
 *
 * <pre>{@code
 * Atlas atlas = Atlas.of("pasture", zone -> World.builder().systems(Herd_.of(new Herd())))
 *         .tiled(Tiling.over(Position_.X, Position_.Y, 3000, 2000).grid(3, 2).ghosts(20, Sheep_.TYPE));
 * try (Node node = Node.builder(atlas).database(Database.at(url)).start()) {
 *     node.stopped().join();
 * }
 * }</pre>
 *
 * <p>Implement only the handlers. Throng implements the other interfaces, and may add methods to them.
 *
 * <p>May use {@code assembly} alone.
 */
package dev.throng.cluster;
