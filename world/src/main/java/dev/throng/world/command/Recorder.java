package dev.throng.world.command;

import dev.throng.collections.LongList;
import dev.throng.world.Action;
import dev.throng.world.Commands;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Prefab;
import dev.throng.world.Query;
import dev.throng.world.Saving;
import dev.throng.world.Storage;
import dev.throng.world.Values;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.entity.Ownership;
import dev.throng.world.entity.PrefabRows;
import dev.throng.world.entity.Spawner;
import dev.throng.world.misuse.AccessGuard;
import dev.throng.world.query.LiveQuery;
import dev.throng.world.table.Place;
import dev.throng.world.timer.Timers;
import java.math.BigDecimal;
import java.util.Objects;

/** The commands of one system on one worker. Whatever can be refused is refused here, where the caller is known. */
public final class Recorder implements Commands {
    /** The realm into which spawns go. */
    public int realm;

    private final EntityDirectory directory;
    private final Spawner spawner;
    private final CommandQueue queue;
    private final CommandSource author;
    private final CommandBuffer buffer;
    private final AccessGuard guard;

    private final LongList matches = new LongList();
    private final StagedValues values = new StagedValues();
    private int piece;

    Recorder(
            EntityDirectory directory,
            Spawner spawner,
            CommandQueue queue,
            CommandSource author,
            CommandBuffer buffer,
            AccessGuard guard) {
        this.directory = directory;
        this.spawner = spawner;
        this.queue = queue;
        this.author = author;
        this.buffer = buffer;
        this.guard = guard;
    }

    public void begin(int piece) {
        this.piece = piece;
        CommandSource.Span span = author.spans[piece];
        span.buffer = buffer;
        span.from = buffer.size;
        span.to = buffer.size;
        realm = 0;
    }

    public void end() {
        author.spans[piece].to = buffer.size;
        values.staging = null;
        author.spans[piece].finished = true;
    }

    /** Checks that a command may change saved state. */
    private void toChange() {
        guard.toWrite();
        if (author.drawing) {
            throw new IllegalStateException("Drawing may leave no trace in saved state, so " + author.name
                    + " may only add, set, remove, enable and disable transient components that are not in tables.");
        }
    }

    private void toChange(ComponentType<?> type) {
        TypeStores.requireRole(type, ComponentType.Role.COMPONENT);
        if (type.saving() == Saving.TRANSIENT && directory.stores.storageOf(type) != Storage.TABLE) {
            guard.toWrite();
        } else {
            toChange();
        }
    }

    @Override
    public long spawn(Prefab prefab) {
        return spawn(Op.SPAWN, prefab, realm);
    }

    @Override
    public long trySpawn(Prefab prefab) {
        toChange();
        return author.parallel || spawner.hasRoomFor(1) ? spawn(Op.TRY_SPAWN, prefab, realm) : Entity.NONE;
    }

    @Override
    public long spawnIn(int realm, Prefab prefab) {
        return spawn(Op.SPAWN, prefab, directory.tables.realm(realm).id);
    }

    private long spawn(Op op, Prefab prefab, int realm) {
        toChange();
        PrefabRows template = (PrefabRows) Objects.requireNonNull(prefab, "prefab");
        long entity =
                author.parallel ? Provisionals.handle(author, piece, author.spans[piece].spawns++) : spawner.reserve();
        buffer.add(op, entity, realm, template);
        return entity;
    }

    @Override
    public void destroy(long entity) {
        toChange();
        buffer.add(Op.DESTROY, entity, 0);
        foresee(entity, Doomed.DESTROYED);
    }

    private void foresee(long entity, long fate) {
        LongList fates = author.spans[piece].fates;
        fates.add(entity);
        fates.add(fate);
    }

    private boolean isToBeSpawned(long entity) {
        return entity < 0 || directory.handles.payload(entity) == Place.RESERVED;
    }

    /** Says whether commands can change an entity that exists already. */
    private boolean isOwn(long entity) {
        return directory.isAlive(entity) && !Ownership.isElsewhere(directory, entity);
    }

    @Override
    public void destroyAll(Query query) {
        collectMatches(query);
        for (int i = matches.size() - 1; i >= 0; i--) {
            destroy(matches.get(i));
        }
    }

    private void collectMatches(Query query) {
        if (query instanceof LiveQuery live && !live.isOf(directory)) {
            throw new IllegalArgumentException(
                    "This query is of another world, whose handles mean other entities here. Make it from this world.");
        }
        query.collect(matches);
    }

    @Override
    public boolean isDoomed(long entity) {
        guard.toRead();
        return !(isToBeSpawned(entity) || isOwn(entity)) || queue.doomed.contains(entity, piece);
    }

    @Override
    public Values add(long entity, ComponentType<?> type) {
        toChange(type);
        return stage(Op.ADD, entity, type);
    }

    @Override
    public void add(long entity, Record component) {
        add(entity, checked(component));
        values.write(component);
    }

    @Override
    public void addAll(Query query, Prefab components) {
        for (int i = 0; i < components.types().size(); i++) {
            toChange(components.types().get(i));
        }
        collectMatches(query);
        for (int i = 0; i < matches.size(); i++) {
            buffer.add(Op.ADD_ALL, matches.get(i), 0, components);
        }
    }

    @Override
    public Values set(long entity, ComponentType<?> type) {
        toChange(type);
        return stage(Op.SET, entity, TypeStores.requireUnstaged(type, author.name));
    }

    @Override
    public void set(long entity, Record component) {
        set(entity, checked(component));
        values.write(component);
    }

    @Override
    public void remove(long entity, ComponentType<?> type) {
        toChange(type);
        buffer.add(Op.REMOVE, entity, 0, type);
    }

    @Override
    public void setEnabled(long entity, ComponentType<?> type, boolean enabled) {
        toChange(type);
        buffer.add(enabled ? Op.ENABLE : Op.DISABLE, entity, 0, type);
    }

    @Override
    public void setParent(long child, long parent) {
        toChange();
        if (parent == Entity.NONE || isToBeSpawned(parent) || isOwn(parent)) {
            buffer.add(Op.PARENT, child, parent);
            foresee(child, parent);
        } else if (isToBeSpawned(child) && !directory.isAlive(parent)) {
            destroy(child);
        }
    }

    @Override
    public void moveToRealm(long entity, int realm) {
        toChange();
        buffer.add(Op.MOVE, entity, directory.tables.realm(realm).id);
    }

    @Override
    public void submit(Action action) {
        toChange();
        buffer.add(Op.SUBMIT, Entity.NONE, 0, Objects.requireNonNull(action, "action"));
    }

    @Override
    public boolean isHeard(ComponentType<?> event) {
        TypeStore store = directory.stores.find(TypeStores.requireRole(event, ComponentType.Role.EVENT));
        return store != null && store.watchers.isHeard();
    }

    @Override
    public Values send(ComponentType<?> event) {
        toChange();
        return stage(Op.SEND, realm, TypeStores.requireRole(event, ComponentType.Role.EVENT));
    }

    @Override
    public void send(Record event) {
        send(checked(event));
        values.write(event);
    }

    @Override
    public Values sendOn(long timer, ComponentType<?> event) {
        toChange();
        return stage(Op.SEND_ON, timer, TypeStores.requireRole(event, ComponentType.Role.EVENT));
    }

    @Override
    public void sendOn(long timer, Record event) {
        sendOn(timer, checked(event));
        values.write(event);
    }

    @Override
    public long afterTicks(int ticks) {
        return timer(Op.AFTER_TICKS, ticks, 1, "ticks");
    }

    @Override
    public long afterSeconds(double seconds) {
        return timer(Op.AFTER_SECONDS, seconds, 0, "seconds");
    }

    @Override
    public long everyTicks(int ticks) {
        return timer(Op.EVERY_TICKS, ticks, 1, "ticks");
    }

    @Override
    public long everySeconds(double seconds) {
        return timer(Op.EVERY_SECONDS, seconds, Timers.SHORTEST_PERIOD, "seconds");
    }

    private long timer(Op op, double delay, double least, String unit) {
        if (!(delay >= least) || Double.isInfinite(delay)) {
            throw new IllegalArgumentException("A timer cannot wait " + plain(delay) + " " + unit
                    + ". It must be finite, and at least " + plain(least) + ".");
        }
        long timer = spawn(Timers.PREFAB);
        buffer.add(op, timer, Double.doubleToLongBits(delay));
        return timer;
    }

    private static String plain(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(number);
    }

    private static ComponentType<?> checked(Record value) {
        ComponentType<Record> type = PrefabRows.typeOf(value);
        type.codec().check(value);
        return type;
    }

    private Values stage(Op op, long entity, ComponentType<?> type) {
        values.staging = buffer.stage(op, entity, type);
        return values;
    }
}
