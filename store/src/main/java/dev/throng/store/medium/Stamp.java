package dev.throng.store.medium;

/**
 * What a record ends at.
 *
 * @param sequence its place in the log: one more than that of the record before
 */
public record Stamp(long sequence, long revision, long tick) {}
