package dev.throng.cluster.zone;

import dev.throng.cluster.wire.Message;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * All of a zone's entities that are near a neighbour.
 *
 * @param ids for each handle, its global id if it has one
 */
@SuppressWarnings("ArrayRecordComponent")
record GhostPicture(long[] handles, long[] ids, byte[] values) {
    byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(Integer.BYTES + 2 * Long.BYTES * handles.length + values.length);
        out.putInt(handles.length).asLongBuffer().put(handles).put(ids);
        return out.put(out.capacity() - values.length, values).array();
    }

    static GhostPicture join(List<Message.PicturePart> parts) {
        ByteBuffer in = ByteBuffer.allocate(
                parts.stream().mapToInt(part -> part.bytes().length).sum());
        parts.forEach(part -> in.put(part.bytes()));
        long[] handles = new long[in.flip().getInt()];
        long[] ids = new long[handles.length];
        in.asLongBuffer().get(handles).get(ids);
        byte[] values = new byte[in.remaining() - 2 * Long.BYTES * handles.length];
        in.get(in.capacity() - values.length, values);
        return new GhostPicture(handles, ids, values);
    }
}
