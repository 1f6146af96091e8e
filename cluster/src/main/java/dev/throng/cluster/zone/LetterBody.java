package dev.throng.cluster.zone;

import dev.throng.world.transfer.RefusedTransferException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * What a letter says.
 *
 * @param ids the global ids that it concerns
 * @param crossings for each of those, how often its entity has crossed
 */
@SuppressWarnings("ArrayRecordComponent")
record LetterBody(Kind kind, long[] ids, long[] crossings, byte[] parcel) {
    /** Letters are saved, so the codes stay. */
    enum Kind {
        /** A family that is crossing. */
        FAMILY('F'),
        /** An event for an entity. */
        MAIL('M'),
        /** To an entity's home: it has arrived in the zone that sends this. */
        ARRIVED('A'),
        /** To an entity's home: it has died. */
        DIED('D');

        private final byte code;

        Kind(char code) {
            this.code = (byte) code;
        }
    }

    static LetterBody mail(long id, byte[] event) {
        return new LetterBody(Kind.MAIL, new long[] {id}, new long[1], event);
    }

    static LetterBody news(Kind kind, long id, long crossings) {
        return new LetterBody(kind, new long[] {id}, new long[] {crossings}, new byte[0]);
    }

    byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(1 + Integer.BYTES + 2 * Long.BYTES * ids.length + parcel.length);
        out.put(kind.code).putInt(ids.length);
        for (int i = 0; i < ids.length; i++) {
            out.putLong(ids[i]).putLong(crossings[i]);
        }
        return out.put(parcel).array();
    }

    static LetterBody read(byte[] body) {
        ByteBuffer in = ByteBuffer.wrap(body);
        byte code = in.get();
        Kind kind = Arrays.stream(Kind.values())
                .filter(each -> each.code == code)
                .findFirst()
                .orElseThrow(
                        () -> new RefusedTransferException("It is of a kind that only a later release knows.", null));
        long[] ids = new long[in.getInt()];
        long[] crossings = new long[ids.length];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = in.getLong();
            crossings[i] = in.getLong();
        }
        return new LetterBody(kind, ids, crossings, Arrays.copyOfRange(body, in.position(), body.length));
    }
}
