package dev.throng.postgres;

import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * A writer's hold on its world. It is in the world's row and not in a connection, so it outlasts connections and takes none
 * from a pool. Every write renews it, and so does a timer while there is none. It only decides who may raise the epoch: that
 * two writers never both write depends on no clock.
 */
final class Lease implements AutoCloseable {
    /** Its parameter is the lease's seconds. */
    static final String RENEW = "held_until = clock_timestamp() + make_interval(secs => ?)";

    static final String IS_OURS = "name = ? AND epoch = ? AND holder_token = ?";

    /** By its token, a claim whose answer was lost knows itself. */
    private static final String CLAIM = """
            INSERT INTO throng_worlds AS w (name, format, epoch, holder, holder_process, holder_token, held_until)
            VALUES (?, ?, ?, ?, ?, ?, clock_timestamp() + make_interval(secs => ?))
            ON CONFLICT (name) DO UPDATE
            SET (epoch, holder, holder_process, holder_token, held_until) =
              (excluded.epoch, excluded.holder, excluded.holder_process, excluded.holder_token, excluded.held_until)
            WHERE w.holder_token = excluded.holder_token OR (w.epoch = excluded.epoch - 1 AND (? OR w.last_sequence = ?))
            RETURNING epoch, first_sequence, last_sequence, format""";

    private static final String RELEASE = "UPDATE throng_worlds "
            + "SET (holder, holder_process, holder_token, held_until) = (NULL, NULL, NULL, NULL) WHERE " + IS_OURS;

    private static final String CLOSE_IT = "Close that one first, or open this one with Database.takingOver().";
    private static final long RENEWAL_NANOS = 500_000_000;

    /** A pool takes seconds to test each of its dead connections, and several borrowers get through them sooner. */
    private static final int RENEWALS_AT_ONCE_IN_A_POOL = 4;

    private static final Executor LATER = CompletableFuture.delayedExecutor(
            RENEWAL_NANOS, TimeUnit.NANOSECONDS, Executors.newCachedThreadPool(task -> {
                Thread thread = new Thread(task, "throng-lease");
                thread.setDaemon(true);
                return thread;
            }));

    private static final SecureRandom TOKENS = new SecureRandom();

    /** The tokens of leases in this process that were closed while the database could not be told. */
    private static final Set<Long> ABANDONED = ConcurrentHashMap.newKeySet();

    final long token = TOKENS.nextLong();
    private final PostgresMedium medium;
    private final Connector connector;
    private final Semaphore renewals;

    /** The epoch of the last claim that was sent, or 0. */
    private volatile long epoch;

    private volatile long renewedAt;
    private volatile boolean ended;

    Lease(PostgresMedium medium, Connector connector) {
        this.medium = medium;
        this.connector = connector;
        renewals = new Semaphore(medium.database().pooled ? RENEWALS_AT_ONCE_IN_A_POOL : 1);
    }

    double seconds() {
        return (double) medium.database().address.lease().toSeconds();
    }

    /** Takes the world under its next epoch, and returns it as it was then. */
    Tables.Head take() {
        List<Tables.Head> taken = List.of();
        while (taken.isEmpty()) {
            taken = claim(Tables.head(connector, medium.world()), true);
        }
        return taken.get(0);
    }

    /** As {@link #take}, unless another writer has been at the world since it was seen. */
    Tables.Head takeIfStill(Tables.Head seen) {
        return claim(seen, false).stream()
                .findFirst()
                .orElseThrow(() -> new InUseException(
                        medium.toString(),
                        LeaseHolder.find(connector, medium.world())
                                .map(LeaseHolder::name)
                                .orElse("another program"),
                        "Close that one first."));
    }

    private List<Tables.Head> claim(Tables.Head seen, boolean whateverWasWritten) {
        LeaseHolder.find(connector, medium.world()).ifPresent(this::awaitGone);
        String name = medium.database().holderName;
        epoch = seen.epoch() + 1;
        List<Tables.Head> taken = connector.write(
                Tables.Head.of(medium.world()),
                CLAIM,
                medium.world(),
                Tables.FORMAT,
                epoch,
                name.isEmpty() ? Processes.CURRENT : name,
                Processes.CURRENT,
                token,
                seconds(),
                whateverWasWritten,
                seen.last());
        if (!taken.isEmpty()) {
            noteRenewal();
            LATER.execute(this::renewIfDue);
        }
        return taken;
    }

    /** A holder that seems gone is still watched for a while: the database may only just have come back to both of us. */
    private void awaitGone(LeaseHolder first) {
        int looks = 0;
        Optional<LeaseHolder> found = Optional.of(first);
        while (found.isPresent() && looks < LeaseHolder.LOOKS) {
            LeaseHolder holder = found.get();
            if (ABANDONED.contains(holder.token())
                    || medium.database().takesOverFrom.test(holder.name())) {
                return;
            } else if (holder.hasRenewedSince(first)) {
                throw new InUseException(medium.toString(), holder.name(), CLOSE_IT);
            } else if (holder.seemsGone()) {
                looks++;
            } else if (holder.secondsLeft() > seconds()) {
                throw new InUseException(
                        medium.toString(),
                        holder.name(),
                        CLOSE_IT + " If it has gone, its hold ends in " + (long) Math.ceil(holder.secondsLeft())
                                + " s.");
            }
            found = holder.findAgain(connector, medium.world());
        }
    }

    void noteRenewal() {
        renewedAt = System.nanoTime();
    }

    private void renewIfDue() {
        if (ended) {
            return;
        }
        LATER.execute(this::renewIfDue);
        if (System.nanoTime() - renewedAt >= RENEWAL_NANOS && renewals.tryAcquire()) {
            try {
                String sql = "UPDATE throng_worlds SET " + RENEW + " WHERE " + IS_OURS + " RETURNING 1";
                if (connector.writeOnce(sql, seconds(), medium.world(), epoch, token)) {
                    noteRenewal();
                } else {
                    ended = true;
                }
            } catch (SQLException e) {
                // The timer tries again, and the next write reports a failure that lasts.
            } finally {
                renewals.release();
            }
        }
    }

    boolean isOurs() {
        return !connector
                .read(Sql.NUMBER, "SELECT 1 FROM throng_worlds WHERE " + IS_OURS, medium.world(), epoch, token)
                .isEmpty();
    }

    /** Does not wait for a database that is away, since the lease ends by itself. */
    @Override
    public void close() {
        ended = true;
        boolean interrupted = Thread.interrupted();
        try {
            if (epoch > 0) {
                connector.writeOnce(RELEASE, medium.world(), epoch, token);
            }
        } catch (SQLException e) {
            ABANDONED.add(token);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
