/** Turns and results of the features that act for each agent. */
package dev.throng.game.agent;
