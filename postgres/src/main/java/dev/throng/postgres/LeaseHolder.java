package dev.throng.postgres;

import dev.throng.world.SaveException;
import java.util.Optional;

/**
 * Who had a world open, as its row says. It is alive if it is seen to renew its lease.
 *
 * @param token tells this opening from every other
 * @param until the end of its lease, in microseconds of the server's clock
 * @param secondsLeft until then
 */
record LeaseHolder(String name, String process, long token, long until, double secondsLeft) {
    /** So many looks, with a pause after each, span more than two renewals. */
    static final int LOOKS = 25;

    private static final int PAUSE_MILLIS = 100;

    private static final String FIND = """
            SELECT holder, holder_process, holder_token, (extract(epoch FROM held_until) * 1000000)::bigint,
              extract(epoch FROM held_until - clock_timestamp())::float8
            FROM throng_worlds WHERE name = ? AND holder IS NOT NULL""";

    static Optional<LeaseHolder> find(Connector connector, String world) {
        Sql.Column<LeaseHolder> holder = row ->
                new LeaseHolder(row.getString(1), row.getString(2), row.getLong(3), row.getLong(4), row.getDouble(5));
        return connector.read(holder, FIND, world).stream().findFirst();
    }

    static Optional<LeaseHolder> findAlive(Connector connector, String world) {
        Optional<LeaseHolder> first = find(connector, world);
        for (int look = 0; first.isPresent() && look < LOOKS; look++) {
            Optional<LeaseHolder> now = first.get().findAgain(connector, world);
            if (now.isEmpty() || now.get().hasRenewedSince(first.get())) {
                return now;
            }
        }
        return Optional.empty();
    }

    /** Looks again after a pause. */
    Optional<LeaseHolder> findAgain(Connector connector, String world) {
        try {
            Thread.sleep(PAUSE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SaveException("The wait for " + name + ", which holds " + world + ", was interrupted.", e);
        }
        return find(connector, world);
    }

    boolean hasRenewedSince(LeaseHolder earlier) {
        return token != earlier.token || until != earlier.until;
    }

    boolean seemsGone() {
        return secondsLeft <= 0 || Processes.seemsEnded(process);
    }
}
