package dev.throng.cluster.zone;

import dev.throng.cluster.wire.Message;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** What has come for a zone and waits for its thread. Nothing in it can grow without bound. Any thread may add to it. */
public final class Inbox {
    /** Letters and receipts that do not fit are dropped, and will be sent again. */
    private static final int MOST_POST = 1024;

    /** A request, and how to answer it. */
    record Caller(Message.Request request, long cameAt, Consumer<Message.Answer> answer) {}

    final BlockingQueue<Message> post = new LinkedBlockingQueue<>(MOST_POST);
    final Map<Integer, Message.Picture> pictures = new ConcurrentHashMap<>();
    final BlockingQueue<Caller> callers;
    final int limit;

    Inbox(int limit) {
        this.limit = limit;
        callers = new LinkedBlockingQueue<>(limit);
    }

    public void add(Message message) {
        if (message instanceof Message.Picture picture) {
            pictures.put(picture.from(), picture);
        } else if (!(message instanceof Message.Wake)) {
            post.offer(message);
        }
    }

    /** Says whether there was room. */
    public boolean add(Message.Request request, Consumer<Message.Answer> answer) {
        return callers.offer(new Caller(request, System.nanoTime(), answer));
    }

    /** Gives every request that waits the same answer. */
    public void turnAway(Message.Answer answer) {
        for (Caller caller = callers.poll(); caller != null; caller = callers.poll()) {
            caller.answer.accept(answer);
        }
    }
}
