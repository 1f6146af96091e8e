/**
 * Records how the last ticks spent their time, and reports on systems.
 *
 * <p>Recording makes no garbage once its lists have grown. May use {@code map} and {@code subject}.
 */
package dev.throng.explorer.timeline;
