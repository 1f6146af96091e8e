package dev.throng.world.engine;

import dev.throng.world.Commands;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.MemoryReport;
import dev.throng.world.Snapshot;
import dev.throng.world.Space;
import dev.throng.world.SystemTime;
import dev.throng.world.TickFailedException;
import dev.throng.world.Time;
import dev.throng.world.World;
import dev.throng.world.command.Immediate;
import dev.throng.world.entity.Gate;
import dev.throng.world.entity.Template;
import dev.throng.world.inspect.Digest;
import dev.throng.world.inspect.Footprint;
import dev.throng.world.inspect.Invariants;
import dev.throng.world.schedule.Schedule;
import dev.throng.world.snapshot.Restorer;
import dev.throng.world.snapshot.WorldImage;
import dev.throng.world.space.SpaceIndex;
import dev.throng.world.space.SpaceView;
import dev.throng.world.storage.Stores;
import java.util.List;
import java.util.function.Consumer;

/** The half of a world that deals with time: ticks, failure, and going back. */
final class Engine extends EntityOperations implements World {
    private final Schedule schedule;
    private final Immediate immediate;
    private final Restorer restorer;
    private final Time time;
    private final List<Space> spaces;
    private boolean running;

    Engine(Blueprint blueprint) {
        super(blueprint);
        blueprint.equip(core);
        schedule = new Schedule(core, blueprint.systems, blueprint.phases, blueprint.groups);
        spaces = core.spaces.stream()
                .<Space>map(space -> new SpaceView(core, space))
                .toList();
        core.lifecycle.seal();
        immediate = new Immediate(core);
        restorer = new Restorer(core);
        time = core.clock.view(1);
    }

    private void requireBetweenTicks(String what) {
        if (running) {
            throw new IllegalStateException("A system cannot call " + what + ". Call it between ticks.");
        }
    }

    @Override
    public void tick(float step) {
        if (!(step >= 0) || Float.isInfinite(step)) {
            throw new IllegalArgumentException("A tick cannot stand for " + step + " seconds.");
        }
        begin("tick");
        core.clock.tick++;
        core.clock.step = step;
        core.clock.seconds += step;
        run(true);
    }

    @Override
    public void flush() {
        begin("flush");
        run(false);
    }

    private void begin(String what) {
        requireBetweenTicks(what);
        gate.toReshape();
        schedule.checkBeforeTick();
    }

    private void run(boolean systems) {
        Gate.Mode outcome = Gate.FAILED;
        running = true;
        gate.enter(Gate.SYSTEMS);
        try {
            if (systems) {
                schedule.tick();
            } else {
                schedule.fence(false);
            }
            outcome = Gate.OPEN;
        } catch (RuntimeException e) {
            String cause = e.getMessage() == null ? e.toString() : e.getMessage();
            throw new TickFailedException(
                    "Tick " + core.clock.tick + " failed in " + schedule.doing() + ": " + cause, e);
        } finally {
            running = false;
            gate.enter(outcome);
            if (outcome.equals(Gate.FAILED)) {
                schedule.discardCommands();
            }
        }
    }

    @Override
    public void draw(String group, float blend) {
        if (!(blend >= 0 && blend <= 1)) {
            throw new IllegalArgumentException("A blend runs from 0 to 1, and cannot be " + blend + ".");
        }
        requireBetweenTicks("draw");
        gate.toReshape();
        running = true;
        core.clock.blend = blend;
        gate.enter(Gate.SYSTEMS);
        try {
            schedule.draw(group);
        } finally {
            schedule.discardCommands();
            gate.enter(Gate.OPEN);
            core.clock.blend = 1;
            running = false;
        }
    }

    @Override
    public Space space(String name) {
        return spaces.get(core.spaces.indexOf(SpaceIndex.named(core, name)));
    }

    @Override
    public Time time() {
        return time;
    }

    @Override
    public void apply(Consumer<Commands> changes) {
        immediate.run(changes);
    }

    @Override
    public void send(Record event) {
        apply(commands -> commands.send(event));
    }

    @Override
    public <R> R singleton(ComponentType<R> type) {
        return get(Entity.NONE, Stores.requireRole(type, ComponentType.Role.SINGLETON));
    }

    @Override
    public void setSingleton(Record value) {
        setSingleton(Template.typeOf(value), value);
    }

    @Override
    public <R> void setSingleton(ComponentType<R> type, R value) {
        overwrite(Entity.NONE, Stores.requireRole(type, ComponentType.Role.SINGLETON), value);
    }

    @Override
    public long hash() {
        gate.toRead();
        return Digest.of(core);
    }

    @Override
    public Snapshot snapshot(Snapshot into) {
        requireBetweenTicks("snapshot");
        gate.toReshape();
        ((WorldImage) into).capture(core);
        return into;
    }

    @Override
    public void restore(Snapshot snapshot) {
        requireBetweenTicks("restore");
        if (!gate.isIn(Gate.FAILED)) {
            gate.toReshape();
        }
        restorer.prepare((WorldImage) snapshot);
        // Should memory run out half way, the world stays refused.
        gate.enter(Gate.FAILED);
        restorer.replace((WorldImage) snapshot);
        gate.enter(Gate.OPEN);
        restorer.announce();
    }

    @Override
    public void acceptPartialTick() {
        if (!gate.isIn(Gate.FAILED)) {
            throw new IllegalStateException("No tick has failed, so there is no partial tick to accept.");
        }
        gate.enter(Gate.OPEN);
    }

    @Override
    public void validate() {
        gate.toRead();
        Invariants.check(core);
    }

    @Override
    public MemoryReport memoryReport() {
        gate.toRead();
        return Footprint.of(core);
    }

    @Override
    public List<SystemTime> systemTimes() {
        return schedule.times();
    }

    @Override
    public void trim() {
        gate.toReshape();
        if (core.bound() == 0) {
            core.trim();
            schedule.trim();
            immediate.trim();
        }
    }

    @Override
    public void close() {
        requireBetweenTicks("close");
        if (!gate.isIn(Gate.CLOSED) && !gate.isIn(Gate.FAILED)) {
            gate.toReshape();
        }
        gate.enter(Gate.CLOSED);
        core.workers.close();
    }
}
