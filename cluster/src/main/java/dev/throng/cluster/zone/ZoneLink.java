package dev.throng.cluster.zone;

import dev.throng.cluster.wire.Message;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The letters between a zone and one other, each taken exactly once and in order.
 *
 * <p>Nothing is said before it is durable. A letter leaves only then, so its number stands for the same body in every
 * later run of the sender; and a receipt only then, so the sender never deletes what the receiver could still lose. The
 * rest is repetition: letters are sent until a receipt comes, and one whose number has been seen is dropped.
 */
final class ZoneLink {
    /** When this much is unacknowledged, a zone keeps its entities and its mail. */
    static final int OUTBOX_BYTES = 8 << 20;

    private static final int BATCH_BYTES = 128 << 10;
    private static final int WINDOW_BYTES = 1 << 20;
    private static final long RESEND_NANOS = 1_000_000_000;

    /** What a letter takes besides its body, roughly. */
    private static final int OVERHEAD = 64;

    @SuppressWarnings("ArrayRecordComponent")
    private record Waiting(long number, byte[] body, long entry, long revision) {
        int bytes() {
            return body.length + OVERHEAD;
        }
    }

    private record Taken(long upTo, long revision) {}

    private final ZoneState zoneState;
    private final int peer;
    private final long entry;
    private final ZoneState_Channel_.Access channel;
    private final Deque<Waiting> unsent = new ArrayDeque<>();
    private final Deque<Waiting> unacknowledged = new ArrayDeque<>();
    private final Deque<Taken> undurable = new ArrayDeque<>();
    private long bytes;
    private long bytesUnderWay;
    private long waitingSince;
    private long durablyReceived;
    private boolean owesReceipt;
    private boolean outOfStep;

    ZoneLink(ZoneState zoneState, long entry) {
        this.zoneState = zoneState;
        this.entry = entry;
        channel = ZoneState_Channel_.in(zoneState.world);
        peer = channel.peer(entry);
        durablyReceived = channel.received(entry);
    }

    /** Takes on a letter from the save. They must come in order. */
    void recall(long letterEntry, ZoneState.Letter letter) {
        queue(new Waiting(letter.number(), letter.body(), letterEntry, 0));
    }

    void post(byte[] body) {
        long number = channel.sent(entry) + 1;
        channel.setSent(entry, number);
        queue(new Waiting(
                number, body, zoneState.addEntry(new ZoneState.Letter(peer, number, body)), zoneState.nextRevision()));
    }

    private void queue(Waiting letter) {
        unsent.add(letter);
        bytes += letter.bytes();
    }

    boolean hasRoom() {
        return bytes < OUTBOX_BYTES && !outOfStep;
    }

    /** Mail that is only passing through has room of its own, so that two full zones do not wait for each other. */
    boolean hasRoomToForward() {
        return bytes < 2L * OUTBOX_BYTES && !outOfStep;
    }

    /** Says whether the other zone has had letters that this one has not written, so that this one's save has gone back. */
    boolean isOutOfStep() {
        return outOfStep;
    }

    int size() {
        return unsent.size() + unacknowledged.size();
    }

    /** Hands over the letters that are new, until the reader has no room for one. */
    void receive(Message.Batch batch, Predicate<byte[]> reader) {
        long before = channel.received(entry);
        long received = before;
        ByteBuffer in = ByteBuffer.wrap(batch.letters());
        for (long number = batch.first(); in.hasRemaining() && number <= received + 1; number++) {
            byte[] body = new byte[in.getInt()];
            in.get(body);
            if (number > received && reader.test(body)) {
                received = number;
            }
        }
        owesReceipt |= batch.first() <= before;
        if (received > before) {
            channel.setReceived(entry, received);
            undurable.add(new Taken(received, zoneState.nextRevision()));
        }
    }

    void acknowledge(long upTo, long now) {
        outOfStep |= upTo > channel.sent(entry);
        for (Deque<Waiting> letters : outOfStep ? List.<Deque<Waiting>>of() : List.of(unacknowledged, unsent)) {
            while (!letters.isEmpty() && letters.getFirst().number <= upTo) {
                Waiting done = letters.removeFirst();
                zoneState.world.destroy(done.entry);
                bytes -= done.bytes();
                bytesUnderWay = Math.max(0, bytesUnderWay - done.bytes());
                waitingSince = now;
            }
        }
    }

    /** Says whether it has something to say that must first become durable. */
    boolean awaitsSave(long durable) {
        return !undurable.isEmpty() || (!unsent.isEmpty() && unsent.getLast().revision > durable);
    }

    void transmit(long durable, long now, Consumer<Message> network) {
        while (!undurable.isEmpty() && undurable.getFirst().revision <= durable) {
            durablyReceived = undurable.removeFirst().upTo;
            owesReceipt = true;
        }
        if (owesReceipt) {
            owesReceipt = false;
            network.accept(new Message.Receipt(peer, zoneState.zone, durablyReceived));
        }
        if (unacknowledged.isEmpty() || now - waitingSince > RESEND_NANOS) {
            while (!unacknowledged.isEmpty()) {
                unsent.addFirst(unacknowledged.removeLast());
            }
            bytesUnderWay = 0;
            waitingSince = now;
        }
        while (isReady(durable) && bytesUnderWay < WINDOW_BYTES) {
            network.accept(nextBatch(durable));
        }
    }

    private boolean isReady(long durable) {
        return !unsent.isEmpty() && unsent.getFirst().revision <= durable;
    }

    private Message nextBatch(long durable) {
        List<Waiting> letters = new ArrayList<>();
        int size = 0;
        while (isReady(durable) && size < BATCH_BYTES) {
            Waiting letter = unsent.removeFirst();
            letters.add(letter);
            size += Integer.BYTES + letter.body.length;
            bytesUnderWay += letter.bytes();
        }
        unacknowledged.addAll(letters);
        ByteBuffer out = ByteBuffer.allocate(size);
        letters.forEach(letter -> out.putInt(letter.body.length).put(letter.body));
        return new Message.Batch(peer, zoneState.zone, letters.get(0).number, out.array());
    }
}
