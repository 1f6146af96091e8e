package dev.throng.world.schema;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Migration;
import dev.throng.world.SaveException;
import dev.throng.world.Saving;
import dev.throng.world.column.Block;
import dev.throng.world.column.Columns;
import dev.throng.world.column.MapCodec;
import dev.throng.world.record.TypeCodec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Carries values from a type as it was saved to the type as the program has it. It refuses at the first value that
 * would be lost, so a change to something that no entity holds needs nobody's word.
 */
public final class Conversion {
    private final ComponentType<?> saved;
    private final ComponentType<?> type;
    private final Allowances allowances;
    private final List<FieldConversion> fields = new ArrayList<>();

    /** For each field that is gone, a new one that could be the same under another name. */
    private final Map<Field<?>, Field<?>> suspects = new LinkedHashMap<>();

    private final Block zeros;

    public Conversion(ComponentType<?> saved, ComponentType<?> type, Allowances allowances) {
        this.saved = saved;
        this.type = type;
        this.allowances = allowances;
        zeros = new Block(saved.fields(), 1);
        List<Field<?>> gone = new ArrayList<>(saved.fields());
        List<Field<?>> added = new ArrayList<>(TypeCodec.savedFields(type));
        match(gone, added, field -> List.of(field.name()));
        match(gone, added, Field::formerNames);
        for (Field<?> old : gone) {
            added.stream()
                    .filter(field -> FieldConversion.couldBe(old, field) && !allowances.mayLose(type, old.name()))
                    .findFirst()
                    .ifPresent(field -> suspects.put(old, field));
        }
    }

    private void match(List<Field<?>> gone, List<Field<?>> added, Function<Field<?>, List<String>> names) {
        for (Field<?> field : List.copyOf(added)) {
            gone.stream()
                    .filter(old -> names.apply(field).contains(old.name()))
                    .findFirst()
                    .ifPresent(old -> {
                        fields.add(new FieldConversion(old, field, allowances));
                        gone.remove(old);
                        added.remove(field);
                    });
        }
    }

    /** Says whether whatever holds the saved type goes on to hold the new one. */
    public boolean keepsHolders() {
        return saved.role() == type.role();
    }

    /** Refuses, unless the program has said that the saved values may go. */
    public void checkLoss(String because) {
        if (!allowances.mayLose(type, "")) {
            throw new SaveException("The saved values of " + saved + " would be lost, because " + because
                    + ". Undo that, or say so with the builder's discard(" + type + "_.TYPE).");
        }
    }

    /** Fills a row. A block for a transient type may have no columns. */
    public void convert(Block from, int row, Block to, int toRow) {
        to.zero(toRow);
        if (type.saving() == Saving.TRANSIENT) {
            if (!from.same(row, zeros, 0)) {
                checkLoss("it is now TRANSIENT");
            }
        } else if (saved.version() != type.version() && saved.saving() != Saving.TRANSIENT) {
            migrate(type, from, row, to, toRow);
        } else {
            suspects.forEach((old, field) -> checkUnused(old, field, from, row));
            fields.forEach(field -> field.convert(from, row, to, toRow));
        }
    }

    private void checkUnused(Field<?> old, Field<?> field, Block from, int row) {
        if (!Columns.same(from.columns[old.column()], row, zeros.columns[old.column()], 0)) {
            throw new SaveException("The saved values of " + old + " would be lost, and " + field
                    + " is new. If it was renamed, annotate it with @Formerly(\"" + old.name()
                    + "\"). If not, say so with the builder's discard(" + type + "_.TYPE, \"" + old.name() + "\").");
        }
    }

    @SuppressWarnings("unchecked") // Allowances.migrate pairs each type with a migration to it.
    private <R> void migrate(ComponentType<R> target, Block from, int row, Block to, int toRow) {
        Migration<R> migration = (Migration<R>) allowances.migrations.get(target);
        String versions = saved + " was saved at version " + saved.version() + ", and the program has version "
                + target.version();
        if (saved.version() > target.version()) {
            throw new SaveException(versions + ". Open the save with a newer program.");
        } else if (migration == null) {
            throw new SaveException(versions + ". Give the builder's migrate a function that converts it.");
        }
        Map<String, Object> old = new MapCodec(saved.fields()).read(from.columns, row);
        try {
            R value = migration.from(saved.version(), old);
            target.codec().check(value);
            target.codec().write(value, to.columns, toRow);
        } catch (RuntimeException e) {
            throw new SaveException(versions + ", but its migration failed on " + old + ": " + e, e);
        }
    }
}
