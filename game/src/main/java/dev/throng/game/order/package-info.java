/**
 * The sort that contacts, sightings and draw lists share.
 *
 * <p>It is stable, so sorting by one key after another breaks ties. Uses no other package of this module.
 */
package dev.throng.game.order;
