/** What the explorer needs of a world beyond its API. Nothing here changes what a tick computes. */
package dev.throng.world.watch;
