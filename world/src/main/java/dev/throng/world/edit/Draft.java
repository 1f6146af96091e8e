package dev.throng.world.edit;

import dev.throng.collections.Bits;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Edit;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.Prefab;
import dev.throng.world.Saving;
import dev.throng.world.ValueIndex;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import dev.throng.world.entity.Template;
import dev.throng.world.storage.Stores;
import dev.throng.world.version.Key;
import dev.throng.world.version.Versions;
import dev.throng.world.version.WriteLog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The steps of an edit, kept as their net effect. Nothing here touches the world. */
class Draft implements Edit {
    /** A new parent, or with a realm that is not negative a move. */
    record Link(long entity, long parent, int realm) {}

    record Message(ComponentType<?> type, Block value) {}

    private static final Source ENDED_SOURCE =
            new SnapshotSource(new Versions.Published(0, Map.of(), Set.of(), new WriteLog()));

    final Spawns spawns = new Spawns();
    final Map<Key, Change> changes = new LinkedHashMap<>();
    final List<Link> links = new ArrayList<>(0);
    final List<Message> messages = new ArrayList<>(0);
    final Set<Long> destroyed = new LinkedHashSet<>(0);

    /** The entities that must be alive for it to apply. */
    final LongList subjects = new LongList();

    private final Map<Long, Long> parents = new HashMap<>(0);
    private Source source;
    private boolean ended;

    Draft(Source source) {
        this.source = source;
    }

    /** Refuses the user's calls from now on, and lets go of what it read. */
    final void end() {
        ended = true;
        source = ENDED_SOURCE;
    }

    final Source source() {
        if (ended) {
            throw new IllegalStateException(
                    "This edit has ended. Begin another transaction, or submit another action.");
        }
        return source;
    }

    final boolean isEmpty() {
        return spawns.size() + changes.size() + links.size() + messages.size() + destroyed.size() == 0;
    }

    /** Says whether it destroys an entity or one of its ancestors. The source may be another than its own. */
    final boolean destroys(long entity, Source families) {
        for (long at = entity; at != Entity.NONE && !destroyed.isEmpty(); at = parent(at, families)) {
            if (destroyed.contains(at)) {
                return true;
            }
        }
        return false;
    }

    private long parent(long entity, Source families) {
        Long staged = parents.get(entity);
        return staged != null ? staged : families.parent(entity);
    }

    private Key key(long entity, ComponentType<?> type) {
        source();
        if (entity != Entity.NONE || type.role() != ComponentType.Role.SINGLETON) {
            Stores.requireRole(type, ComponentType.Role.COMPONENT);
        }
        return new Key(entity, type);
    }

    final @Nullable Block find(long entity, ComponentType<?> type) {
        Key key = key(entity, type);
        Change change = changes.get(key);
        if (destroys(entity, source)) {
            return null;
        } else if (change != null && change.settlesValue() && change.columns == null) {
            return change.row;
        }
        return entity < 0 ? null : source.read(key);
    }

    private Block require(long entity, ComponentType<?> type) {
        Block value = find(entity, type);
        if (value == null) {
            throw new IllegalArgumentException(
                    "Entity " + spawns.name(entity) + " is not alive, or has no " + type + ". Check with has.");
        }
        return value;
    }

    @Override
    public boolean has(long entity, ComponentType<?> type) {
        return find(entity, type) != null;
    }

    @Override
    public <R> R get(long entity, ComponentType<R> type) {
        return type.codec().read(require(entity, type).columns, 0);
    }

    @Override
    public long getLong(long entity, Field<?> field) {
        return Cells.getLong(field, require(entity, field.owner()).columns, 0);
    }

    @Override
    public double getDouble(long entity, Field<?> field) {
        return Cells.getDouble(field, require(entity, field.owner()).columns, 0);
    }

    @Override
    public LongList holders(ComponentType<?> type, LongList into) {
        return DraftIndex.holders(this, Stores.requireRole(type, ComponentType.Role.COMPONENT), into);
    }

    @Override
    public ValueIndex index(Field<?> field) {
        return new DraftIndex(this, field);
    }

    private void toChange(long entity) {
        if (destroys(entity, source())) {
            throw new IllegalArgumentException("This edit has destroyed entity " + spawns.name(entity) + ".");
        } else if (entity < 0) {
            spawns.ordinal(entity);
        } else if (entity == Entity.NONE) {
            throw new IllegalArgumentException(
                    "The entity is Entity.NONE. Compare with it before using a handle that may be unset.");
        } else {
            source.toChange(entity);
            subjects.add(entity);
        }
    }

    private Change change(long entity, ComponentType<?> type) {
        Key key = key(entity, type);
        if (type.role() == ComponentType.Role.COMPONENT) {
            toChange(entity);
        }
        if (entity >= 0 && type.saving() == Saving.VERSIONED && !changes.containsKey(key)) {
            // Whatever is written counts as read, so that another's write to it conflicts.
            source.read(key);
        }
        return changes.computeIfAbsent(key, Change::new);
    }

    private static <R> Block rowOf(ComponentType<R> type, R value) {
        Block row = new Block(type.fields(), 1);
        type.codec().check(value);
        type.codec().write(value, row.columns, 0);
        return row;
    }

    private void replace(long entity, ComponentType<?> type, Block row) {
        Change change = change(entity, type);
        change.row = row;
        change.columns = null;
        change.replaces = true;
    }

    @Override
    public void set(long entity, Record component) {
        set(entity, Template.typeOf(component), component);
    }

    @Override
    public <R> void set(long entity, ComponentType<R> type, R value) {
        replace(entity, type, rowOf(type, value));
    }

    /** Writes one field in a copy of the row, so that a value that is refused changes nothing. */
    private void patch(long entity, Field<?> field, Consumer<Object[]> write) {
        ComponentType<?> type = field.owner();
        Change known = changes.get(key(entity, type));
        boolean blind = entity >= 0 && !source.canRead(type) && (known == null || !(known.replaces || known.removes));
        Block base = !blind ? require(entity, type) : known == null ? null : known.row;
        Block row = new Block(type.fields(), 1);
        if (base != null) {
            base.copy(0, row, 0);
        }
        write.accept(row.columns);
        Change change = change(entity, type);
        change.row = row;
        if (blind) {
            change.columns = change.columns == null ? new Bits() : change.columns;
            change.columns.set(field.column());
        }
    }

    @Override
    public void setLong(long entity, Field<?> field, long value) {
        patch(entity, field, columns -> Cells.setLong(field, columns, 0, value));
    }

    @Override
    public void setDouble(long entity, Field<?> field, double value) {
        patch(entity, field, columns -> Cells.setDouble(field, columns, 0, value));
    }

    @Override
    public void setValue(long entity, Field<?> field, @Nullable Object value) {
        patch(entity, field, columns -> Cells.setValue(field, columns, 0, value));
    }

    @Override
    public void remove(long entity, ComponentType<?> type) {
        Key key = change(entity, Stores.requireRole(type, ComponentType.Role.COMPONENT)).key;
        Change removal = new Change(key);
        removal.removes = true;
        changes.put(key, removal);
    }

    @Override
    public void setEnabled(long entity, ComponentType<?> type, boolean enabled) {
        Change change = change(entity, Stores.requireRole(type, ComponentType.Role.COMPONENT));
        if (!change.removes || change.replaces) {
            change.enabled = enabled;
        }
    }

    @Override
    public long spawnIn(int realm, Prefab prefab) {
        source();
        Template template = ((Template) prefab).copy();
        long entity = spawns.add(realm);
        for (int i = 0; i < template.types().size(); i++) {
            replace(entity, template.types().get(i), template.row(i));
        }
        return entity;
    }

    @Override
    public void destroy(long entity) {
        if (!destroys(entity, source())) {
            toChange(entity);
            source.toDestroy(entity);
            destroyed.add(entity);
        }
    }

    @Override
    public void setParent(long child, long parent) {
        toChange(child);
        if (parent != Entity.NONE) {
            toChange(parent);
        }
        refuseCycle(child, parent, at -> parent(at, source));
        parents.put(child, parent);
        links.add(new Link(child, parent, -1));
    }

    final void refuseCycle(long child, long parent, LongUnaryOperator parentOf) {
        for (long at = parent; at != Entity.NONE; at = parentOf.applyAsLong(at)) {
            if (at == child) {
                throw new IllegalArgumentException("Entity " + spawns.name(parent) + " cannot be the parent of "
                        + spawns.name(child) + ", which would then be its own ancestor.");
            }
        }
    }

    @Override
    public void moveToRealm(long entity, int realm) {
        if (realm < 0) {
            throw new IllegalArgumentException("A realm cannot have the number " + realm + ".");
        }
        toChange(entity);
        links.add(new Link(entity, Entity.NONE, realm));
    }

    @Override
    public void send(Record event) {
        send(Template.typeOf(event), event);
    }

    @Override
    public <R> void send(ComponentType<R> type, R event) {
        source();
        messages.add(new Message(type, rowOf(Stores.requireRole(type, ComponentType.Role.EVENT), event)));
    }

    @Override
    public void discard() {
        source();
        spawns.clear();
        changes.clear();
        links.clear();
        messages.clear();
        destroyed.clear();
        subjects.clear();
        parents.clear();
    }
}
