/**
 * What is shown: {@code ShownWorld} puts a question to the running world, or to a retained tick of its store.
 *
 * <p>The world never waits for the asker, and an answer shares nothing with the world. May use {@code web}.
 */
package dev.throng.explorer.subject;
