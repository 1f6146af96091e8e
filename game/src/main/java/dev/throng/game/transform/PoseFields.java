package dev.throng.game.transform;

import dev.throng.world.Field;
import dev.throng.world.runtime.ComponentAccess;
import java.util.List;

/**
 * The fields of one component that hold a pose, or the start of one. Each method takes the pose now and the pose as the tick
 * started, and passes over an entity that lacks the component.
 */
final class PoseFields {
    private final ComponentAccess access;
    private final int[] columns;
    private final boolean interpolated;

    PoseFields(ComponentAccess access, List<Field<?>> fields) {
        this.access = access;
        columns = fields.stream().mapToInt(Field::column).toArray();
        interpolated = access.type().isInterpolated();
    }

    boolean has(long entity) {
        return access.has(entity);
    }

    void read(long entity, double[] now, double[] before) {
        if (access.has(entity)) {
            long place = access.locate(entity);
            read(access.columns(place), (int) place, now);
            read(interpolated ? access.previous(place) : access.columns(place), (int) place, before);
        }
    }

    private void read(Object[] all, int row, double[] into) {
        for (int i = 0; i < columns.length; i++) {
            into[i] = all[columns[i]] instanceof float[] floats ? floats[row] : ((double[]) all[columns[i]])[row];
        }
    }

    void write(long entity, double[] now, double[] before) {
        if (access.has(entity)) {
            long place = access.locateForWrite(entity);
            write(access.columns(place), (int) place, now);
            if (interpolated) {
                write(access.previous(place), (int) place, before);
            }
        }
    }

    private void write(Object[] all, int row, double[] pose) {
        for (int i = 0; i < columns.length; i++) {
            if (all[columns[i]] instanceof float[] floats) {
                floats[row] = (float) pose[i];
            } else {
                ((double[]) all[columns[i]])[row] = pose[i];
            }
        }
    }

    /** Says whether writing a pose would change anything. */
    boolean differs(long entity, double[] now) {
        if (!access.has(entity)) {
            return false;
        }
        long place = access.locate(entity);
        Object[] all = access.columns(place);
        for (int i = 0; i < columns.length; i++) {
            int order = all[columns[i]] instanceof float[] floats
                    ? Float.compare(floats[(int) place], (float) now[i])
                    : Double.compare(((double[]) all[columns[i]])[(int) place], now[i]);
            if (order != 0) {
                return true;
            }
        }
        return false;
    }
}
