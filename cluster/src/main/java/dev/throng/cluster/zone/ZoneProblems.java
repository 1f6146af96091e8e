package dev.throng.cluster.zone;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What has been amiss in a zone lately, for its status and, without flooding it, for the log. */
final class ZoneProblems {
    private static final Logger LOG = LoggerFactory.getLogger(ZoneProblems.class);
    private static final long SHOWN_NANOS = 5_000_000_000L;
    private static final long LOGGED_NANOS = 30_000_000_000L;

    private final String zone;
    private String last = "";
    private long notedAt;
    private long loggedAt = System.nanoTime() - LOGGED_NANOS;

    ZoneProblems(String zone) {
        this.zone = zone;
    }

    void note(String problem) {
        last = problem;
        notedAt = System.nanoTime();
        if (notedAt - loggedAt >= LOGGED_NANOS) {
            loggedAt = notedAt;
            LOG.warn("Zone {}: {}", zone, problem);
        }
    }

    String current() {
        return System.nanoTime() - notedAt < SHOWN_NANOS ? last : "";
    }
}
