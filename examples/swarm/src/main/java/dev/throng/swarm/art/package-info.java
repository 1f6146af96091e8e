/** The pictures, all painted by code when the game starts. Nothing here uses a world. */
package dev.throng.swarm.art;
