/** The sort that contacts, sightings and draw lists share. */
package dev.throng.game.order;
