package dev.throng.world.engine;

import dev.throng.world.Action;
import dev.throng.world.Commands;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.MemoryReport;
import dev.throng.world.Outcome;
import dev.throng.world.Snapshot;
import dev.throng.world.Space;
import dev.throng.world.SystemTime;
import dev.throng.world.Time;
import dev.throng.world.Transaction;
import dev.throng.world.World;
import dev.throng.world.command.Immediate;
import dev.throng.world.edit.Proposal;
import dev.throng.world.entity.Gate;
import dev.throng.world.entity.Template;
import dev.throng.world.fence.Fence;
import dev.throng.world.fence.Gateway;
import dev.throng.world.inspect.Digest;
import dev.throng.world.inspect.Footprint;
import dev.throng.world.inspect.Invariants;
import dev.throng.world.journal.Saveable;
import dev.throng.world.save.RecordBuffer;
import dev.throng.world.schedule.Schedule;
import dev.throng.world.snapshot.WorldImage;
import dev.throng.world.space.SpaceIndex;
import dev.throng.world.space.SpaceView;
import dev.throng.world.state.State;
import dev.throng.world.storage.Stores;
import dev.throng.world.watch.Watch;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** A world, as its users see it. The work is in its parts. */
final class Engine extends EntityOperations implements World, Saveable, Watch.Subject {
    private final Fence fence;
    private final Origin origin;
    private final Schedule schedule;
    private final Driver driver;
    private final Gateway gateway;
    private final Immediate immediate;
    private final Time time;
    private final List<Space> spaces;
    private final EngineWatch watch;

    Engine(Blueprint blueprint) {
        super(blueprint);
        // Whatever watches every store comes first, since watchers are fixed once systems have seen them.
        fence = new Fence(core);
        origin = new Origin(core, blueprint);
        blueprint.equip(core);
        schedule = new Schedule(core, blueprint.systems, blueprint.phases, blueprint.groups);
        spaces = core.spaces.stream()
                .<Space>map(space -> new SpaceView(core, space))
                .toList();
        core.stores.seal();
        core.destroyer.seal();
        driver = new Driver(core, schedule, fence, blueprint.store != null);
        gateway = new Gateway(fence, driver.turn, driver);
        immediate = new Immediate(core);
        time = core.clock.view(1);
        watch = new EngineWatch(core, driver, origin, schedule.overlaps(), blueprint.store);
    }

    /** Fills it, from its store or by its set-up steps. */
    World open(Blueprint blueprint) {
        try {
            origin.open(blueprint, schedule.readings(), fence);
            if (blueprint.store != null) {
                schedule.warnOfUnsavedState();
            }
            if (fence.hasWork() || fence.hasNews()) {
                driver.between("build", () -> driver.quietFence(true));
            } else {
                fence.publish();
            }
            return this;
        } catch (RuntimeException | Error e) {
            try {
                driver.abandon();
            } catch (RuntimeException also) {
                e.addSuppressed(also);
            }
            throw e;
        }
    }

    World view(State state) {
        origin.view(state);
        driver.freeze();
        return this;
    }

    @Override
    public void tick(float step) {
        if (!(step >= 0) || Float.isInfinite(step)) {
            throw new IllegalArgumentException("A tick cannot stand for " + step + " seconds.");
        }
        driver.turn.requireOutside("tick");
        watch.pace().await(this, step);
        origin.beforeTick();
        driver.tick(step);
    }

    @Override
    public Watch watch() {
        return watch;
    }

    @Override
    public void flush() {
        driver.flush();
    }

    @Override
    public void idle(Duration duration) {
        driver.between("idle", () -> gateway.idle(duration));
    }

    @Override
    public void save() {
        driver.save();
    }

    @Override
    public void draw(String group, float blend) {
        if (!(blend >= 0 && blend <= 1)) {
            throw new IllegalArgumentException("A blend runs from 0 to 1, and cannot be " + blend + ".");
        }
        driver.draw(group, blend);
    }

    @Override
    public CompletableFuture<Outcome> submit(Action action) {
        return gateway.submit(new Proposal(action));
    }

    @Override
    public Outcome perform(Action action) {
        return gateway.perform(new Proposal(action));
    }

    @Override
    public <T> CompletableFuture<T> read(Function<World, T> question) {
        return gateway.read(question);
    }

    @Override
    public Transaction begin() {
        return gateway.begin();
    }

    @Override
    public long revision() {
        return gateway.revision();
    }

    @Override
    public long durableRevision() {
        return fence.durableRevision();
    }

    @Override
    public long durableTick() {
        return fence.durableTick();
    }

    @Override
    public Space space(String name) {
        return spaces.get(core.spaces.indexOf(SpaceIndex.named(core, name)));
    }

    @Override
    public List<Space> spaces() {
        return spaces;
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
    public Map<String, Long> hashes() {
        gate.toRead();
        return Digest.parts(core);
    }

    @Override
    public Snapshot snapshot(Snapshot into) {
        driver.turn.requireOutside("snapshot");
        if (!gate.isIn(Gate.VIEW)) {
            gate.toReshape();
        }
        ((WorldImage) into).capture(core);
        return into;
    }

    @Override
    public void restore(Snapshot snapshot) {
        driver.checkRewind("restore");
        origin.restore((WorldImage) snapshot);
        driver.resume();
    }

    @Override
    public void acceptPartialTick() {
        if (!driver.hasFailed()) {
            throw new IllegalStateException("No tick has failed, so there is no partial tick to accept.");
        }
        driver.checkRewind("acceptPartialTick");
        driver.resume();
    }

    @Override
    public void writeAll(RecordBuffer into) {
        if (!gate.isIn(Gate.VIEW)) {
            driver.between("WorldState.of", driver::quietFence);
        }
        origin.writeAll(into);
    }

    @Override
    public void takeOn(State state) {
        driver.checkRewind("restoreInto");
        origin.takeOn(state, false);
        driver.resume();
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
        try {
            driver.close();
        } finally {
            if (gate.isIn(Gate.CLOSED)) {
                watch.closed();
            }
        }
    }
}
