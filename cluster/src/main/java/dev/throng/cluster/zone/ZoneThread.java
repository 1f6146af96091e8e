package dev.throng.cluster.zone;

import dev.throng.cluster.RequestException;
import dev.throng.cluster.ZoneStatus;
import dev.throng.cluster.wire.Message;
import dev.throng.postgres.InUseException;
import dev.throng.postgres.SupersededException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a zone on a thread of its own, in time with the clock, and opens it again whenever it fails. */
public final class ZoneThread {
    /** Hears that a zone could not be opened, since somebody else holds it. */
    public interface Refusals {
        void note(int zone, String holder);
    }

    private static final Logger LOG = LoggerFactory.getLogger(ZoneThread.class);
    private static final long REPORT_NANOS = 100_000_000;
    private static final long SHORTEST_REST_NANOS = 500_000_000;

    private static final long LONGEST_REST_NANOS = 16_000_000_000L;

    /** Time beyond this many steps is dropped, so a slow zone slows its game. */
    private static final int CATCH_UP_STEPS = 5;

    public final ZoneInbox inbox;

    /** Completes once the world is closed. */
    public final CompletableFuture<Void> ended = new CompletableFuture<>();

    private final NodeContext context;
    private final int zone;
    private final Refusals refusals;
    private final String name;
    private final Thread thread;
    private volatile ZoneStatus status;
    private volatile boolean stopping;

    public ZoneThread(NodeContext context, int zone, Refusals refusals) {
        this.refusals = refusals;
        this.context = context;
        this.zone = zone;
        name = context.atlas().nameOf(zone);
        inbox = new ZoneInbox(context.queueLimit());
        status = closed(ZoneStatus.State.OPENING, "");
        thread = new Thread(this::run, "throng-zone-" + name);
    }

    private ZoneStatus closed(ZoneStatus.State state, String problem) {
        return new ZoneStatus(name, context.address(), state, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, problem);
    }

    public void start() {
        thread.start();
    }

    /** Has it save and close, and returns at once. */
    public void stop() {
        stopping = true;
        LockSupport.unpark(thread);
    }

    public ZoneStatus status() {
        return status;
    }

    private void run() {
        try {
            for (long rest = SHORTEST_REST_NANOS; !stopping; rest = Math.min(2 * rest, LONGEST_REST_NANOS)) {
                long openedAt = System.nanoTime();
                try (OpenZone open = OpenZone.open(context, zone, inbox)) {
                    LOG.info(
                            "Zone {} is open at tick {}.",
                            name,
                            open.world().time().tick());
                    keepTime(open);
                } catch (RuntimeException | Error e) {
                    boolean ranLong = System.nanoTime() - openedAt > LONGEST_REST_NANOS;
                    rest = isSuperseded(e) ? LONGEST_REST_NANOS : ranLong ? SHORTEST_REST_NANOS : rest;
                    report(e);
                    sleepUntil(System.nanoTime() + rest);
                }
            }
        } finally {
            ended.complete(null);
        }
    }

    private void report(Throwable failure) {
        String problem = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
        status = closed(ZoneStatus.State.FAILED, problem);
        inbox.turnAway(
                Message.Answer.failed(RequestException.Reason.UNAVAILABLE, "Zone " + name + " has failed. " + problem));
        if (failure instanceof InUseException inUse) {
            LOG.warn("Zone {} waits for its last owner. {}", name, problem);
            refusals.note(zone, inUse.holder());
        } else if (isSuperseded(failure)) {
            LOG.warn("Zone {} has another owner. {}", name, problem);
        } else {
            LOG.error("Zone {} failed, and will go on from its last durable tick.", name, failure);
        }
    }

    private static boolean isSuperseded(@Nullable Throwable failure) {
        return failure != null && (failure instanceof SupersededException || isSuperseded(failure.getCause()));
    }

    private void keepTime(OpenZone open) {
        long period = (long) (context.atlas().step * 1e9);
        long due = System.nanoTime();
        long reportDue = due;
        while (!stopping) {
            open.step(System.nanoTime());
            long now = System.nanoTime();
            if (now - reportDue >= 0) {
                status = open.status();
                reportDue = now + REPORT_NANOS;
            }
            due = now + Math.max(due + period - now, -CATCH_UP_STEPS * period);
            sleepUntil(now + (due - now) / 2);
            open.transmit(System.nanoTime());
            sleepUntil(due);
        }
    }

    private void sleepUntil(long deadline) {
        for (long left = deadline - System.nanoTime(); left > 0 && !stopping; left = deadline - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }
}
