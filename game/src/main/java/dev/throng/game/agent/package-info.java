/**
 * What the features that act for each agent share: whose turn it is, and the components for results.
 *
 * <p>An agent's turn follows from its handle and the tick alone. Uses no other package of this module.
 */
package dev.throng.game.agent;
