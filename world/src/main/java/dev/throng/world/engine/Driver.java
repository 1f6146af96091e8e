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
        try {
            gate.enter(Gate.FENCE);
            if (step == Step.TICK) {
                ticking = true;
                core.trace.startTick(core.world());
                fence.beforeTick(seconds);
                core.clock.advance(seconds);
            }
            doing = "";
            sync(step);
            doing = "the fence";
            gate.enter(Gate.FENCE);
            fence.pass(step == Step.TICK, step == Step.SAVE);

        } catch (RuntimeException e) {
            String cause = e.getMessage() == null ? e.toString() : e.getMessage();
            String where = "Tick " + core.clock.tick + " failed in " + (doing.isEmpty() ? schedule.doing() : doing);
            end(failed);
            throw new TickFailedException(where + ": " + cause + (e instanceof SaveException ? "" : wayBack()), e);
        } catch (Error e) {
            end(failed);
            throw e;
        }
        end(Gate.OPEN);
    }

    private void end(Gate.Mode outcome) {
        ticking = false;
        core.trace.stop();
        gate.enter(outcome);
        if (outcome.equals(failed)) {
            schedule.discardCommands();
            fence.fail(failed.refusal());
        }
    }

    private String wayBack() {
        long saved = fence.durableTick();
        return saved < 0
                ? ""
                : "\nThe save holds tick " + saved
                        + ". If it fails again from there, open the tick before: fork it with "
                        + "Store.at(folder).create(store.history().before(" + saved + ")).";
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
        // Another thread's tick ends first, as when a shutdown hook closes the world.
        turn.take("close");
        try {
            if (!gate.isIn(Gate.CLOSED)) {
                saveAndClose();
            }
        } finally {
            turn.end();
        }
    }

    private void saveAndClose() {
        boolean live = !hasFailed() && !gate.isIn(Gate.VIEW);
        if (live) {
            gate.toReshape();
        }
        fence.shut(Gate.CLOSED.refusal());
        try {
            if (live && fence.hasWork()) {
                checkLastWrites();
                quietFence(true);
            }
        } catch (TickFailedException e) {
            throw e.getCause() instanceof SaveException cause ? cause : e;
        } finally {
            abandon();
        }
    }

    private void checkLastWrites() {
        try {
            checkFence();
        } catch (IllegalStateException e) {
            throw new IllegalStateException(
                    "The world has closed as it was at its last fence, in tick " + core.clock.tick
                            + ", and what was written after that is lost. " + e.getMessage(),
                    e);
        }
    }

    /** Closes it, and saves nothing that has happened since the last fence. */
    void abandon() {
        core.workers.close();
        try {
            fence.close(Gate.CLOSED.refusal());
        } finally {
            try {
                core.destroyer.releaseAll();
            } finally {
                gate.enter(Gate.CLOSED);
            }
        }
    }
}
