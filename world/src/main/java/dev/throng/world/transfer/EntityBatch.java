package dev.throng.world.transfer;

import dev.throng.collections.IntList;
import dev.throng.world.ComponentType;
import dev.throng.world.Storage;
import dev.throng.world.persist.RecordInput;
import dev.throng.world.persist.RecordOutput;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Some entities and their values, described by name as in a save. Entity fields and parents hold places in the batch,
 * counted from 1, so no handle of one world reaches another.
 */
record EntityBatch(IntList parents, List<Section> sections) {
    private static final int FORMAT = 1;
    private static final ThreadLocal<RecordOutput> BUFFER = ThreadLocal.withInitial(RecordOutput::new);

    int size() {
        return parents.size();
    }

    byte[] toBytes(Function<ComponentType<?>, Storage> storage) {
        RecordOutput out = BUFFER.get();
        out.clear();
        out.number(FORMAT);
        out.number(size());
        for (int i = 0; i < size(); i++) {
            out.number(parents.get(i));
        }
        out.number(sections.size());
        sections.forEach(section -> section.write(out, storage.apply(section.type())));
        ByteBuffer bytes = ByteBuffer.allocate(Math.toIntExact(out.size()));
        for (int piece = 0; piece < out.pieces(); piece++) {
            bytes.put(out.piece(piece));
        }
        return bytes.array();
    }

    static EntityBatch read(byte[] bytes) {
        RecordOutput buffer = BUFFER.get();
        buffer.clear();
        for (int at = 0; at < bytes.length; at = (int) buffer.size()) {
            ByteBuffer room = buffer.extend(bytes.length - at);
            room.put(bytes, at, room.remaining());
        }
        RecordInput in = new RecordInput(buffer);
        in.upTo(FORMAT, "the format of a parcel");
        EntityBatch batch = new EntityBatch(new IntList(), new ArrayList<>());
        for (int left = in.count("entities"); left > 0; left--) {
            batch.parents.add(in.upTo(batch.size(), "a parent"));
        }
        for (int left = in.count("types"); left > 0; left--) {
            batch.sections.add(Section.read(in, batch.size()));
        }
        return batch;
    }
}
