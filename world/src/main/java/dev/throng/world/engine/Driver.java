package dev.throng.world.engine;

import dev.throng.world.SaveException;
import dev.throng.world.TickFailedException;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Gate;
import dev.throng.world.fence.Fence;
import dev.throng.world.fence.Gateway;
import dev.throng.world.fence.Turn;
import dev.throng.world.schedule.Schedule;

/** Takes a world through time: ticks, fences and drawing, one at a time, and failure and closing. */
final class Driver implements Gateway.Host {
    private enum Step {
        TICK,
        FLUSH,
        QUIET,
        SAVE
    }

    final Turn turn;
    private final Core core;
    private final Gate gate;
    private final Schedule schedule;
    private final Fence fence;
    private final boolean stored;
    private final Gate.Mode failed;
    private boolean ticking;

    Driver(Core core, Schedule schedule, Fence fence, boolean stored) {
        this.core = core;
        this.schedule = schedule;
        this.fence = fence;
        this.stored = stored;
        gate = core.gate;
        turn = new Turn(core.workers);
        failed = stored ? Gate.UNSAVED : Gate.FAILED;
    }

    void tick(float step) {
        turn.take("tick");
        try {
            checkFence();
            run(Step.TICK, step);
        } finally {
            turn.end();
        }
    }

    boolean isTicking() {
        return ticking;
    }

    void flush() {
        turn.take("flush");
        try {
            checkFence();
            run(Step.FLUSH, 0);
        } finally {
            turn.end();
        }
    }

    void save() {
        if (!stored) {
            throw new IllegalStateException(
                    "This world has no store. Give its builder one, or save WorldState.of(world).");
        }
        between("save", () -> quietFence(true));
    }

    /** Runs work that may take fences. A failure to save is thrown as itself, since no tick was asked for. */
    void between(String what, Runnable work) {
        turn.take(what);
        try {
            checkFence();
            work.run();
        } catch (TickFailedException e) {
            throw e.getCause() instanceof SaveException cause ? cause : e;
        } finally {
            turn.end();
        }
    }

    @Override
    public void checkFence() {
        gate.toReshape();
        schedule.checkBeforeTick();
    }

    @Override
    public void quietFence() {
        quietFence(false);
    }

    void quietFence(boolean saves) {
        run(saves ? Step.SAVE : Step.QUIET, 0);
    }

    private void run(Step step, float seconds) {
        String doing = "the fence";
        Gate.Mode outcome = failed;
        try {
            gate.enter(Gate.FENCE);
            if (step == Step.TICK) {
                ticking = true;
                core.trace.startTick(core.world());
                fence.beforeTick(seconds);
                core.clock.tick++;
                core.clock.step = seconds;
                core.clock.seconds += seconds;
            }
            doing = "";
            sync(step);
            doing = "the fence";
            gate.enter(Gate.FENCE);
            fence.pass(step == Step.TICK, step == Step.SAVE);
            outcome = Gate.OPEN;
        } catch (RuntimeException e) {
            String cause = e.getMessage() == null ? e.toString() : e.getMessage();
            throw new TickFailedException(
                    "Tick " + core.clock.tick + " failed in " + (doing.isEmpty() ? schedule.doing() : doing) + ": "
                            + cause,
                    e);
        } finally {
            ticking = false;
            core.trace.stop();
            gate.enter(outcome);
            if (outcome.equals(failed)) {
                schedule.discardCommands();
                fence.fail(failed.refusal());
            }
        }
    }

    private void sync(Step step) {
        gate.enter(Gate.SYSTEMS);
        switch (step) {
            case TICK -> schedule.tick();
            case FLUSH -> schedule.fence(false);
            case QUIET, SAVE -> {
                schedule.teleportUnsynced();
                fence.settle();
            }
        }
    }

    @Override
    public void answerReadings() {
        Gate.Mode last = gate.enter(Gate.FENCE);
        try {
            fence.answerReadings();
        } finally {
            gate.enter(last);
        }
    }

    @Override
    public boolean isOpen() {
        return gate.isIn(Gate.OPEN);
    }

    void draw(String group, float blend) {
        turn.take("draw");
        try {
            gate.toReshape();
            drawThroughGate(group, blend);
        } finally {
            turn.end();
        }
    }

    private void drawThroughGate(String group, float blend) {
        core.clock.blend = blend;
        gate.enter(Gate.SYSTEMS);
        try {
            schedule.draw(group);
        } finally {
            schedule.discardCommands();
            gate.enter(Gate.OPEN);
            core.clock.blend = 1;
        }
    }

    boolean hasFailed() {
        return gate.isIn(failed);
    }

    /** Checks that the world may go on from a state to which its ticks did not bring it. */
    void checkRewind(String what) {
        turn.requireOutside(what);
        if (stored) {
            throw new IllegalStateException(
                    "A world with a store cannot call " + what + ", which would undo or spoil what "
                            + "is saved. Close it and open the save again, or fork a new world from the store's history.");
        } else if (!hasFailed()) {
            gate.toReshape();
        }
    }

    void resume() {
        gate.enter(Gate.OPEN);
        fence.shut(null);
    }

    void freeze() {
        fence.settle();
        fence.publish();
        gate.enter(Gate.VIEW);
        fence.shut(Gate.VIEW.refusal());
    }

    void close() {
        turn.requireOutside("close");
        if (gate.isIn(Gate.CLOSED)) {
            return;
        }
        boolean live = !hasFailed() && !gate.isIn(Gate.VIEW);
        if (live) {
            gate.toReshape();
        }
        fence.shut(Gate.CLOSED.refusal());
        try {
            if (live && fence.hasWork()) {
                between("close", () -> quietFence(true));
            }
        } finally {
            abandon();
        }
    }

    /** Closes it without saving. */
    void abandon() {
        gate.enter(Gate.CLOSED);
        core.workers.close();
        fence.close(Gate.CLOSED.refusal());
    }
}
