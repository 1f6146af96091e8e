package dev.throng.world.entity;

import dev.throng.world.ComponentType;
import dev.throng.world.Prefab;
import dev.throng.world.column.Block;
import dev.throng.world.component.TypeStores;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A prefab: one row of values for each of its types. */
public final class PrefabRows implements Prefab {
    public static final PrefabRows EMPTY = new PrefabRows(List.of(), List.of(), true);

    final List<ComponentType<?>> types;
    final Block[] rows;
    /** Whether each row is known to hold only zeros. */
    final boolean[] zeroed;

    private PrefabRows(List<ComponentType<?>> types, List<Block> rows, boolean settled) {
        this.types = List.copyOf(types);
        this.rows = rows.toArray(new Block[0]);
        zeroed = new boolean[rows.size()];
        for (int i = 0; settled && i < zeroed.length; i++) {
            zeroed[i] = rows.get(i).same(0, new Block(types.get(i).fields(), 1), 0);
        }
    }

    /** Returns the type of a record that is in hand. */
    @SuppressWarnings("unchecked") // A record class is final, so the value is exactly of it.
    public static <R extends Record> ComponentType<R> typeOf(R value) {
        return ComponentType.of((Class<R>) value.getClass());
    }

    public static IllegalArgumentException givenTwice(ComponentType<?> type) {
        return new IllegalArgumentException(type + " is given twice. An entity has one of each component.");
    }

    @Override
    public PrefabRows with(Record... components) {
        PrefabRows result = this;
        for (int i = 0; i < components.length; i++) {
            for (int earlier = 0; earlier < i; earlier++) {
                if (components[earlier].getClass() == components[i].getClass()) {
                    throw givenTwice(typeOf(components[i]));
                }
            }
            result = result.with(typeOf(components[i]), components[i]);
        }
        return result;
    }

    @Override
    public PrefabRows with(ComponentType<?> type) {
        return replace(type, new Block(type.fields(), 1));
    }

    @Override
    public <R> PrefabRows with(ComponentType<R> type, R value) {
        Block row = new Block(type.fields(), 1);
        type.codec().check(value);
        type.codec().write(value, row.columns, 0);
        return replace(type, row);
    }

    @Override
    public PrefabRows without(ComponentType<?> type) {
        return replace(type, null);
    }

    private PrefabRows replace(ComponentType<?> type, @Nullable Block row) {
        TypeStores.requireRole(type, ComponentType.Role.COMPONENT);
        List<ComponentType<?>> newTypes = new ArrayList<>(types);
        List<Block> newRows = new ArrayList<>(Arrays.asList(rows));
        int position = newTypes.indexOf(type);
        if (position >= 0) {
            newTypes.remove(position);
            newRows.remove(position);
        }
        if (row != null) {
            newTypes.add(type);
            newRows.add(row);
        }
        return new PrefabRows(newTypes, newRows, true);
    }

    @Override
    public List<ComponentType<?>> types() {
        return types;
    }

    public Block row(int position) {
        return rows[position];
    }

    /** Returns a prefab with rows of its own, which the caller may change before anyone else sees it. */
    public PrefabRows copy() {
        List<Block> copies = new ArrayList<>();
        for (int i = 0; i < rows.length; i++) {
            copies.add(new Block(types.get(i).fields(), 1));
            rows[i].copy(0, copies.get(i), 0);
        }
        return new PrefabRows(types, copies, false);
    }

    @Override
    public String toString() {
        return "Prefab" + types;
    }
}
