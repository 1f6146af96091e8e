package dev.throng.cluster;

/**
 * How a zone was doing, at most a tenth of a second or one tick ago. Its counts since it was made are saved with it.
 *
 * @param node the address of the node that has it
 * @param entities those that it owns
 * @param tickMillisP50 over its last 256 ticks, with the work for its borders and any wait for the store
 * @param departures the families that have left it since it was made
 * @param arrivals the families that have entered it since it was made
 * @param outbox the crossings and the mail that other zones have yet to acknowledge
 * @param held the families that have reached it, but that its world refuses. They are kept, and tried again.
 * @param undelivered the mail that it has dropped since it was made, because the recipient was dead
 * @param problem what is amiss, or ""
 */
public record ZoneStatus(
        String zone,
        String node,
        State state,
        long tick,
        long durableTick,
        int entities,
        int ghosts,
        double tickMillisP50,
        double tickMillisP99,
        long departures,
        long arrivals,
        int outbox,
        int held,
        long undelivered,
        String problem) {
    /** What a zone is doing. */
    public enum State {
        /** It is reading its save. */
        OPENING,
        /** It is running. */
        TICKING,
        /** The atlas has {@linkplain Atlas#tickingWhile paused} it. */
        PAUSED,
        /** A tick or the store failed. It will open again from its last durable tick. */
        FAILED
    }

    /** Returns the ticks that a crash would lose. */
    public long durabilityLag() {
        return tick - durableTick;
    }
}
