package dev.throng.experiments;

import dev.throng.world.Cluster;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Query;
import java.util.DoubleSummaryStatistics;
import java.util.LongSummaryStatistics;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;
import java.util.function.ObjIntConsumer;

/** The aggregates of one field over a query's matches. Rows come in the same order on every run, so sums round alike. */
final class FieldStatistics {
    private final Field<?> field;
    private final Query query;
    private final boolean whole;

    FieldStatistics(Field<?> field, Query query) {
        this.field = field;
        this.query = query;
        whole = isWhole(field, ComponentType.Role.COMPONENT);
    }

    /** Says whether a field holds whole numbers, having checked that it can be measured. */
    static boolean isWhole(Field<?> field, ComponentType.Role role) {
        if (field.owner().role() != role) {
            throw new IllegalArgumentException(
                    field + " is a field of a " + field.owner().role() + ". Measure.ofSingleton "
                            + "reads a singleton's, and sum, mean and their kin read a component's.");
        }
        return switch (field.kind()) {
            case FLOAT, DOUBLE -> false;
            case BOOLEAN, BYTE, SHORT, INT, LONG -> true;
            default ->
                throw new IllegalArgumentException(field + " holds " + field.kind()
                        + ", and only a number or a boolean can be measured. Record it with Collector.ofEach.");
        };
    }

    Number sum() {
        if (!whole) {
            return doubles().getSum();
        }
        long[] sum = {0};
        try {
            forEachLong(value -> sum[0] = Math.addExact(sum[0], value));
        } catch (ArithmeticException e) {
            throw new IllegalStateException("The sum of " + field + " does not fit a long. Take its mean.", e);
        }
        return sum[0];
    }

    double mean() {
        DoubleSummaryStatistics values = doubles();
        return values.getSum() / (double) values.getCount();
    }

    Number min() {
        if (query.count() == 0) {
            return Double.NaN;
        }
        return whole ? (Number) longs().getMin() : (Number) doubles().getMin();
    }

    Number max() {
        if (query.count() == 0) {
            return Double.NaN;
        }
        return whole ? (Number) longs().getMax() : (Number) doubles().getMax();
    }

    double deviation() {
        double mean = mean();
        DoubleSummaryStatistics squares = new DoubleSummaryStatistics();
        forEachDouble(value -> squares.accept((value - mean) * (value - mean)));
        return Math.sqrt(squares.getSum() / (double) squares.getCount());
    }

    private DoubleSummaryStatistics doubles() {
        DoubleSummaryStatistics values = new DoubleSummaryStatistics();
        forEachDouble(values);
        return values;
    }

    private LongSummaryStatistics longs() {
        LongSummaryStatistics values = new LongSummaryStatistics();
        forEachLong(values);
        return values;
    }

    private void forEachLong(LongConsumer action) {
        forEachSlot((cluster, slot) -> action.accept(cluster.getLong(slot, field)));
    }

    private void forEachDouble(DoubleConsumer action) {
        forEachSlot((cluster, slot) ->
                action.accept(whole ? (double) cluster.getLong(slot, field) : cluster.getDouble(slot, field)));
    }

    private void forEachSlot(ObjIntConsumer<Cluster> action) {
        query.forEachCluster(cluster -> {
            for (long left = cluster.matched(); left != 0; left &= left - 1) {
                action.accept(cluster, Long.numberOfTrailingZeros(left));
            }
        });
    }
}
