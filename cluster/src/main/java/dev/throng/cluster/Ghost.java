package dev.throng.cluster;

import dev.throng.world.Component;

/**
 * Marks the copy of an entity that a neighbouring tile owns. Spaces and readers find it, but systems visit it only if they
 * name this component. It counts as doomed, and what systems write to it is dropped.
 *
 * @param original the {@link GlobalId} of the entity, for {@link Mail}, or {@link GlobalId#NONE} if it has none
 */
@Component(name = "cluster.Ghost")
public record Ghost(long original) {}
