/** Draws a world between ticks. It only reads. */
package dev.throng.swarm.view;
