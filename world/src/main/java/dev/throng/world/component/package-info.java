/**
 * All that a world keeps for each type, and who is to hear about it: indexes, filters, listeners and readers of events.
 *
 * <p>Higher layers subscribe here, with a plane or an {@code Index}, and are never called by name. Watchers are set
 * before the first entity has the component, or else through {@code TypeStores.rewatch}.
 *
 * <p>It may use {@code change} and the layers below that.
 */
package dev.throng.world.component;
