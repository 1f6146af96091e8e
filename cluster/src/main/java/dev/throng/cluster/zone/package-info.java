/**
 * Runs one zone's world; start at {@code OpenZone.step}. A letter is a numbered message to another zone, which carries
 * a family of entities, an event for an entity, or news of where one is. A picture is a copy of the entities near a
 * border, from which a neighbour makes ghosts.
 *
 * <p>A letter is saved in the zone's own world with the change that caused it, leaves only once that is durable, and is
 * taken exactly once. A picture may be lost. May use {@code atlas} and {@code wire}.
 */
package dev.throng.cluster.zone;
