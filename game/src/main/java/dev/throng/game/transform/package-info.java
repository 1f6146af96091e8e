/**
 * Children that move, turn and scale with their parents.
 *
 * <pre>{@code
 * World world = World.builder()
 *         .space(SpaceSpec.at(Transform2D_.X, Transform2D_.Y))
 *         .with(Transforms.in2D())
 *         .build();
 * world.spawn(Prefab.of(Transform2D.at(10, 0)).withChild("sword", Prefab.of(LocalTransform2D.at(1, 0))));
 * }</pre>
 *
 * <p>Once the feature has run, each entity with a local transform has the transform that follows from that and from its
 * parent's as it is stored. So the result depends only on the state, and not on what moved when. May use {@code
 * collision} and what that uses.
 */
package dev.throng.game.transform;
