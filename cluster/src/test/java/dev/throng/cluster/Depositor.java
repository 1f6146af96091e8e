package dev.throng.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** A client that keeps paying sheep, by command and by mail, and remembers what it was told. */
final class Depositor implements AutoCloseable {
    final Set<Long> acknowledged = ConcurrentHashMap.newKeySet();
    final Set<Long> unknown = ConcurrentHashMap.newKeySet();

    private final List<CompletableFuture<?>> requests = new ArrayList<>();
    private final Thread thread;
    private volatile boolean stopping;

    Depositor(Node node, List<Long> sheep) {
        thread = new Thread(() -> {
            Random random = new Random(1);
            for (long serial = 0; !stopping; serial++) {
                pay(node, sheep.get(random.nextInt(sheep.size())), serial);
                LockSupport.parkNanos(25_000_000);
            }
        });
        thread.start();
    }

    private void pay(Node node, long id, long serial) {
        CompletableFuture<Void> request = serial % 2 == 0
                ? node.entity(id).submit(new Drove.Deposit(serial))
                : node.send(id, new Drove.Gift(Entity.NONE, serial));
        requests.add(request.handle((done, failure) -> {
            if (failure == null) {
                return acknowledged.add(serial);
            }
            RequestException.Reason reason = ((RequestException) failure.getCause()).reason();
            assertThat(reason).isNotEqualTo(RequestException.Reason.NO_SUCH_ENTITY);
            return reason == RequestException.Reason.UNKNOWN && unknown.add(serial);
        }));
    }

    @Override
    public void close() {
        stopping = true;
        Patience.eventually(() -> assertThat(thread.isAlive()).isFalse());
        requests.forEach(CompletableFuture::join);
    }
}
