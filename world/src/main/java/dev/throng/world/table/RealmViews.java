package dev.throng.world.table;

import dev.throng.collections.IntIntMap;
import dev.throng.collections.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Views that differ only in their realm, each made once. Any thread may ask. */
public final class RealmViews<V> {
    private final TableSet tables;
    private final IntFunction<V> maker;
    private final List<V> views = new ArrayList<>();
    private final IntList realms = new IntList(0);
    private final IntIntMap positionOfRealm = new IntIntMap();

    public RealmViews(TableSet tables, IntFunction<V> maker) {
        this.tables = tables;
        this.maker = maker;
    }

    /** Returns the view of a realm, which must exist. */
    public synchronized V of(int realm) {
        tables.realm(realm);
        int position = positionOfRealm.get(realm, -1);
        if (position >= 0) {
            return views.get(position);
        }
        if (views.size() > 2 * tables.realms().size()) {
            forgetDropped();
        }
        positionOfRealm.put(realm, views.size());
        realms.add(realm);
        views.add(maker.apply(realm));
        return views.get(views.size() - 1);
    }

    private void forgetDropped() {
        positionOfRealm.clear();
        int kept = 0;
        for (int i = 0; i < views.size(); i++) {
            if (tables.findRealm(realms.get(i)) != null) {
                positionOfRealm.put(realms.get(i), kept);
                realms.set(kept, realms.get(i));
                views.set(kept++, views.get(i));
            }
        }
        realms.truncate(kept);
        views.subList(kept, views.size()).clear();
    }
}
