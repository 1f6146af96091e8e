package dev.throng.world.entity;

import dev.throng.collections.LongList;
import dev.throng.world.component.TypeStore;
import dev.throng.world.table.Place;
import dev.throng.world.table.Realm;
import dev.throng.world.table.Table;

/** Spawns a prefab that has children or links. Listeners hear of it when it is whole. Callers have passed the guard. */
public final class FamilySpawner {
    private final EntityDirectory directory;
    private final Spawner spawner;
    private final Families families;
    private final Listeners listeners;
    private final ValueRules rules;
    private final LongList roots = new LongList();
    private final LongList handles = new LongList();

    FamilySpawner(
            EntityDirectory directory, Spawner spawner, Families families, Listeners listeners, ValueRules rules) {
        this.directory = directory;
        this.spawner = spawner;
        this.families = families;
        this.listeners = listeners;
        this.rules = rules;
    }

    /** Refuses unless the world can take so many spawnings of a prefab. */
    public void check(PrefabRows prefab, int count) {
        checkDescendants(prefab, count);
        rules.checkPrefab(prefab, count, null);
    }

    /** The same, for roots whose values are yet to be filled in. */
    public void checkDescendants(PrefabRows prefab, int count) {
        spawner.requireRoomFor(prefab, count);
        FamilyPlan plan = prefab.plan();
        for (int i = 1; i < plan.members.size(); i++) {
            rules.checkPrefab(plan.members.get(i), count, null);
        }
    }

    public long spawn(PrefabRows prefab, Realm realm) {
        check(prefab, 1);
        listeners.hold();
        try {
            return complete(prefab, spawner.spawn(prefab, realm), realm);
        } finally {
            listeners.release();
        }
    }

    /** Finishes a bulk spawn of roots into the last rows of a table. */
    public void completeMany(PrefabRows prefab, Table table, int count) {
        roots.clear();
        for (int row = table.size() - count; row < table.size(); row++) {
            roots.add(table.entity(row));
        }
        listeners.hold();
        try {
            spawner.announceMany(prefab, table, table.size() - count);
            for (int i = 0; i < count; i++) {
                complete(prefab, roots.get(i), table.realm);
            }
        } finally {
            listeners.release();
        }
    }

    private long complete(PrefabRows prefab, long root, Realm realm) {
        FamilyPlan plan = prefab.plan();
        handles.clear();
        handles.add(root);
        for (int i = 1; i < plan.members.size(); i++) {
            handles.add(spawner.reserve());
            spawner.spawnReserved(handles.last(), plan.members.get(i), realm);
        }
        join(plan, handles);
        return root;
    }

    /** Gives the members, which have been spawned, their links and their parents. */
    public void join(FamilyPlan plan, LongList members) {
        for (int i = 0; i < plan.references.size(); i++) {
            FamilyPlan.Reference reference = plan.references.get(i);
            TypeStore store = directory.stores.of(reference.field().owner());
            long place = directory.placeOf(members.get(reference.member()));
            Table table = directory.tables.at(place);
            int row = Place.row(place);
            reference.write(members, store.values.at(store.blockOf(table)), store.rowOf(table, row));
            Membership.markAdded(store, table, row);
        }
        for (int i = 1; i < members.size(); i++) {
            families.setParent(members.get(i), members.get(plan.parents.get(i)));
        }
    }
}
