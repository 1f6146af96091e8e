package dev.throng.world.transfer;

import dev.throng.collections.IntList;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.SaveException;
import dev.throng.world.Saving;
import dev.throng.world.Storage;
import dev.throng.world.column.Block;
import dev.throng.world.persist.ColumnCodec;
import dev.throng.world.persist.RecordInput;
import dev.throng.world.persist.RecordOutput;
import dev.throng.world.persist.RowRuns;
import dev.throng.world.persist.TypeCodec;
import dev.throng.world.runtime.FieldList;
import dev.throng.world.schema.AllowedChanges;
import dev.throng.world.schema.Conversion;
import dev.throng.world.schema.Layouts;
import java.util.function.LongUnaryOperator;

/**
 * One type's values in a batch.
 *
 * @param holders for each row, the place of its entity in the batch, doubled, plus 1 if the component is disabled
 */
record Section(ComponentType<?> type, IntList holders, Block values) {
    static Section ofOne(ComponentType<?> type) {
        return new Section(type, IntList.of(0), new Block(type.fields(), 1));
    }

    int rows() {
        return holders.size();
    }

    int holder(int row) {
        return holders.get(row) >> 1;
    }

    boolean isEnabled(int row) {
        return (holders.get(row) & 1) == 0;
    }

    void write(RecordOutput out, Storage storage) {
        TypeCodec.write(out, type, storage);
        out.number(rows());
        for (int row = 0; row < rows(); row++) {
            out.number(holders.get(row));
        }
        ColumnCodec.write(out, Layouts.savedFields(type), values, new RowRuns().add(0, rows()));
    }

    static Section read(RecordInput in, int entities) {
        ComponentType<?> type = TypeCodec.read(in);
        IntList holders = new IntList();
        for (int left = in.count("rows"); left > 0; left--) {
            holders.add(in.upTo(2L * entities - 1, "a holder"));
        }
        in.require(holders.size() * ColumnCodec.leastBytes(type.fields()));
        Block values = new Block(type.fields(), holders.size());
        ColumnCodec.read(in, type.fields(), values, new RowRuns().add(0, holders.size()));
        return new Section(type, holders, values);
    }

    /** Returns the values in the layout of the receiver's type, by the rules for a save. */
    Section as(ComponentType<?> target, AllowedChanges allowed) {
        if (Layouts.alike(type, target) && target.saving() != Saving.TRANSIENT) {
            return new Section(target, holders, values);
        } else if (type.role() != target.role()) {
            throw new SaveException(
                    type + " was sent as a " + type.role() + ", but here it is a " + target.role() + ".");
        }
        Conversion conversion = new Conversion(type, target, allowed);
        Block converted = new Block(target.fields(), rows());
        for (int row = 0; row < rows(); row++) {
            conversion.convert(values, row, converted, row);
        }
        return new Section(target, holders, converted);
    }

    /** Replaces each handle in its entity fields. */
    void map(LongUnaryOperator change) {
        for (Field<?> field : Layouts.savedFields(type)) {
            if (field.kind() == FieldKind.ENTITY) {
                map((long[]) values.columns[field.column()], rows(), change);
            } else if (field.elementKind() == FieldKind.ENTITY) {
                for (FieldList list : (FieldList[]) values.columns[field.column()]) {
                    map((long[]) list.elements(), list.size(), change);
                }
            }
        }
    }

    private static void map(long[] handles, int count, LongUnaryOperator change) {
        for (int i = 0; i < count; i++) {
            handles[i] = change.applyAsLong(handles[i]);
        }
    }
}
