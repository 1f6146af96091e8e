package dev.throng.world.command;

import dev.throng.world.Commands;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Gate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Commands from outside systems, which are applied as soon as they are recorded. */
public final class Immediate {
    private final Core core;
    private final Gate.Mode idle = Gate.idle("apply");
    private final Gate.Mode running = Gate.running("apply");
    private final Gate gate = new Gate(idle);
    private final CommandQueue queue;
    private final Author author;
    private final Recorder recorder;
    private final List<RuntimeException> refusals = new ArrayList<>();
    private final Consumer<RuntimeException> refuse = refusals::add;

    public Immediate(Core core) {
        this.core = core;
        queue = new CommandQueue(core, 1);
        author = queue.newAuthor("World.apply", false, false);
        recorder = queue.newRecorder(author, 0, gate);
    }

    public void run(Consumer<Commands> changes) {
        core.gate.toReshape();
        try {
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
        core.gate.enter(Gate.RECORDING);
        gate.enter(running);
        try {
            changes.accept(recorder);
        } finally {
            gate.enter(idle);
            core.gate.enter(Gate.OPEN);
            recorder.end();
        }
    }

    public void trim() {
        queue.trim();
    }
}
