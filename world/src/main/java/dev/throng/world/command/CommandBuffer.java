package dev.throng.world.command;

import dev.throng.world.ComponentType;
import dev.throng.world.column.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands that one worker has recorded in this phase, for whichever systems, and the values that they carry. */
public final class CommandBuffer {
    private static final Object NOTHING = new Object();

    final List<Staging> inUse = new ArrayList<>();
    Op[] ops = new Op[0];
    long[] entities = new long[0];
    long[] arguments = new long[0];
    Object[] subjects = new Object[0];
    int size;

    private @Nullable Staging[] byType = new Staging[0];

    void add(Op op, long entity, long argument) {
        add(op, entity, argument, NOTHING);
    }

    void add(Op op, long entity, long argument, Object subject) {
        if (size == ops.length) {
            int capacity = Block.grown(size, 64);
            ops = Arrays.copyOf(ops, capacity);
            entities = Arrays.copyOf(entities, capacity);
            arguments = Arrays.copyOf(arguments, capacity);
            subjects = Arrays.copyOf(subjects, capacity);
        }
        ops[size] = op;
        entities[size] = entity;
        arguments[size] = argument;
        subjects[size++] = subject;
    }

    /** Returns a type's staging, with a new last row of zeros. */
    Staging stage(ComponentType<?> type) {
        if (type.id() >= byType.length) {
            byType = Arrays.copyOf(byType, type.id() + 1);
        }
        Staging staging = byType[type.id()];
        if (staging == null) {
            staging = new Staging(type, 0);
            byType[type.id()] = staging;
        }
        if (staging.size == 0) {
            inUse.add(staging);
        }
        staging.block.ensure(staging.size + 1);
        staging.block.zero(staging.size++);
        return staging;
    }

    void clear() {
        for (int i = 0; i < inUse.size(); i++) {
            Staging staging = inUse.get(i);
            staging.block.release(0, staging.size);
            staging.size = 0;
        }
        inUse.clear();
        Arrays.fill(subjects, 0, size, NOTHING);
        size = 0;
    }

    /** Gives back the memory of an empty buffer. */
    void trim() {
        if (size == 0) {
            ops = new Op[0];
            entities = new long[0];
            arguments = new long[0];
            subjects = new Object[0];
            byType = new Staging[0];
        }
    }
}
