/**
 * Decides when a world's records and checkpoints are taken ({@code Log}), and reads them back into a state ({@code
 * Playback}). It is the same for every medium.
 *
 * <p>One buffer fills while the other is written, and nothing else queues. May use {@code medium}.
 */
package dev.throng.store.log;
