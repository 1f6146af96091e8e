package dev.throng.world.command;

import dev.throng.world.Commands;
import dev.throng.world.misuse.AccessGuard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Commands from outside systems, which are applied as soon as they are recorded. */
public final class Immediate {
    private final AccessGuard outside;
    private final AccessGuard.Mode idle = AccessGuard.idle("apply");
    private final AccessGuard.Mode running = AccessGuard.running("apply");
    private final AccessGuard guard = new AccessGuard(idle);
    private final CommandQueue queue;
    private final CommandSource author;
    private final Recorder recorder;
    private final List<RuntimeException> refusals = new ArrayList<>();
    private final Consumer<RuntimeException> refuse = refusals::add;

    public Immediate(AccessGuard outside, CommandQueue queue) {
        this.outside = outside;
        this.queue = queue;
        author = queue.newAuthor("World.apply", false, false);
        recorder = queue.newRecorder(author, 0, guard);
    }

    public void run(Consumer<Commands> changes) {
        outside.toReshape();
        try {
            queue.catchUp();
            record(changes);
            queue.apply(refuse);
            queue.applyMoves();
            if (!refusals.isEmpty()) {
                refusals.stream().skip(1).forEach(refusals.get(0)::addSuppressed);
                throw refusals.get(0);
            }
        } finally {
            refusals.clear();
            queue.discard();
        }
    }

    private void record(Consumer<Commands> changes) {
        queue.open(author, 1);
        recorder.begin(0);
        outside.enter(AccessGuard.RECORDING);
        guard.enter(running);
        try {
            changes.accept(recorder);
        } finally {
            guard.enter(idle);
            outside.enter(AccessGuard.OPEN);
            recorder.end();
        }
    }

    public void trim() {
        queue.trim();
    }
}
