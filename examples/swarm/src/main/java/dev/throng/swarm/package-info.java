/** Swarm, a survival game on libGDX. {@link Play} is where Throng meets the frame loop. */
package dev.throng.swarm;
