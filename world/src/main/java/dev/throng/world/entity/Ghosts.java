package dev.throng.world.entity;

import dev.throng.world.ComponentType;
import dev.throng.world.column.Block;
import dev.throng.world.column.Columns;
import dev.throng.world.query.Terms;
import dev.throng.world.runtime.ComponentAccess;
import dev.throng.world.storage.Store;

/** Ghosts stand for entities of another world. Systems find and read them, but neither visit nor change them. */
public final class Ghosts {
    /** The component that marks them, in a world whose builder was given its type. */
    public static final String NAME = "cluster.Ghost";

    private Ghosts() {}

    public static boolean isGhost(Core core, long entity) {
        Store mark = core.stores.ghostMark;
        return mark != null && core.has(entity, mark);
    }

    /** Leaves ghosts out of a system's query, unless it asks for them. */
    public static Terms hidden(Core core, Terms terms) {
        Store mark = core.stores.ghostMark;
        return mark == null || terms.required().contains(mark.type) ? terms : terms.without(mark.type);
    }

    /** Returns a system's writer, with what it writes to a ghost sent nowhere. */
    public static ComponentAccess shielded(Core core, ComponentAccess writer) {
        return core.stores.ghostMark == null ? writer : new Shield(core, writer);
    }

    private static final class Shield implements ComponentAccess {
        /** Row 0 of a block that no table has. */
        private static final long NOWHERE = Long.MIN_VALUE;

        private final Core core;
        private final ComponentAccess writer;
        private final Block scratch;

        Shield(Core core, ComponentAccess writer) {
            this.core = core;
            this.writer = writer;
            scratch = new Block(writer.type().fields(), 1);
        }

        @Override
        public long locateForWrite(long entity) {
            if (!isGhost(core, entity)) {
                return writer.locateForWrite(entity);
            }
            long place = writer.locate(entity);
            for (int c = 0; c < scratch.columns.length; c++) {
                Columns.copy(writer.columns(place)[c], (int) place, scratch.columns[c], 0);
            }
            return NOWHERE;
        }

        @Override
        public Object[] columns(long place) {
            return place == NOWHERE ? scratch.columns : writer.columns(place);
        }

        @Override
        public Object[] previous(long place) {
            return place == NOWHERE ? scratch.columns : writer.previous(place);
        }

        @Override
        public ComponentType<?> type() {
            return writer.type();
        }

        @Override
        public boolean has(long entity) {
            return writer.has(entity);
        }

        @Override
        public int count() {
            return writer.count();
        }

        @Override
        public boolean remove(long entity) {
            return writer.remove(entity);
        }

        @Override
        public long locate(long entity) {
            return writer.locate(entity);
        }

        @Override
        public long beginAdd(long entity) {
            return writer.beginAdd(entity);
        }

        @Override
        public void finishAdd(long entity) {
            writer.finishAdd(entity);
        }
    }
}
