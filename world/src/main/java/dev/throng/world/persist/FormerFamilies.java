package dev.throng.world.persist;

import dev.throng.collections.Handles;
import dev.throng.collections.LongLongMap;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.Parent_;
import dev.throng.world.SaveException;
import dev.throng.world.Storage;
import dev.throng.world.column.Cells;
import dev.throng.world.schema.Layouts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Reads the families of format 1, in which every relative had one component that listed the others. */
final class FormerFamilies {
    private static final String NAME = "throng.Family";

    private final SavedType family;
    private final SavedType parent = new SavedType(TypeCodec.asSaved(Parent_.TYPE, Storage.SPARSE));

    /** Each relative's row. */
    private final LongLongMap rows = new LongLongMap();

    private FormerFamilies(SavedType family) {
        this.family = family;
    }

    /** Returns the state, or if it has such families a copy with links to parents, which shares all else. */
    static State upgraded(State state) {
        SavedType family = state.types.get(NAME);
        if (family == null) {
            return state;
        } else if (family.isInTables() || family.isSingleton() || state.types.containsKey(Parent_.TYPE.name())) {
            throw new SaveException("The saved world contradicts itself: " + NAME + " is not as Throng wrote it.");
        }
        return state.with(family, new FormerFamilies(family).convert(state));
    }

    /**
     * Gets a state ready for a record that names a type. A recording of format 1 patches families in the state of a running
     * world, which has links to parents by then. Those are turned back, as far as {@link #upgraded} will read them.
     */
    static void expect(State state, String name) {
        SavedType parent = name.equals(NAME) ? state.types.get(Parent_.TYPE.name()) : null;
        if (parent == null || !Layouts.alike(parent.type, Parent_.TYPE)) {
            return;
        }
        SavedType family = new SavedType(TypeCodec.asSaved(
                ComponentType.builder(NAME)
                        .fields(Stream.of("parent", "firstChild", "lastChild", "nextSibling", "previousSibling")
                                .map(Field::ofEntity)
                                .toArray(Field<?>[]::new))
                        .fields(Field.ofLong("depth"))
                        .build(),
                Storage.SPARSE));
        List<long[]> children = new ArrayList<>();
        forEachHolder(
                state,
                parent,
                (child, row) -> children.add(new long[] {
                    Cells.getLong(Parent_.ORDER, parent.values.columns, (int) row),
                    child,
                    Cells.getLong(Parent_.ENTITY, parent.values.columns, (int) row)
                }));
        children.sort(
                Comparator.<long[]>comparingLong(each -> each[0]).thenComparingInt(each -> Handles.index(each[1])));
        LongLongMap lastChildren = new LongLongMap();
        for (long[] each : children) {
            long elder = lastChildren.get(each[2], Entity.NONE);
            set(family, each[1], "parent", each[2]);
            set(
                    family,
                    elder == Entity.NONE ? each[2] : elder,
                    elder == Entity.NONE ? "firstChild" : "nextSibling",
                    each[1]);
            lastChildren.put(each[2], each[1]);
        }
        state.types.remove(parent.toString());
        state.types.put(NAME, family);
    }

    private static void set(SavedType family, long entity, String name, long relative) {
        family.keyed.add(Handles.index(entity));
        Cells.setLong(
                family.type.field(name), family.values.columns, family.keyed.row(Handles.index(entity)), relative);
    }

    /** Gives each holder of a type outside tables, with its row. */
    private static void forEachHolder(State state, SavedType type, LongLongMap.Visitor visitor) {
        for (SavedTable table : state.tables()) {
            for (int row = 0; row < table.size; row++) {
                int at = type.keyed.row(Handles.index(table.entities[row]));
                if (at >= 0) {
                    visitor.visit(table.entities[row], at);
                }
            }
        }
    }

    private SavedType convert(State state) {
        forEachHolder(state, family, rows::put);
        rows.forEach((entity, row) -> listChildren(entity));
        rows.forEach((entity, row) -> require(
                relative(entity, "parent") == Entity.NONE || parent.keyed.row(Handles.index(entity)) >= 0, entity));
        return parent;
    }

    private void listChildren(long entity) {
        long order = 0;
        for (long child = relative(entity, "firstChild");
                child != Entity.NONE;
                child = relative(child, "nextSibling")) {
            require(rows.containsKey(child) && relative(child, "parent") == entity, entity);
            int row = parent.keyed.add(Handles.index(child));
            require(row >= 0, entity);
            Cells.column(Parent_.ENTITY, parent.values.columns)[row] = entity;
            Cells.column(Parent_.ORDER, parent.values.columns)[row] = order++;
        }
    }

    private long relative(long entity, String name) {
        for (Field<?> field : family.type.fields()) {
            if (field.name().equals(name) && field.kind() == FieldKind.ENTITY) {
                return Cells.getLong(field, family.values.columns, (int) rows.get(entity, -1));
            }
        }
        return Entity.NONE;
    }

    private static void require(boolean condition, long entity) {
        if (!condition) {
            throw new SaveException("The saved world contradicts itself: the relatives of entity "
                    + Handles.toString(entity) + " disagree. Mend their links in " + NAME + ".");
        }
    }
}
