package dev.throng.world.save;

import dev.throng.world.engine.Factories;
import java.nio.ByteBuffer;

/** The bytes of one record, in pieces that are reused when it is filled again. */
public interface RecordBuffer {
    /** Returns an empty buffer. */
    static RecordBuffer create() {
        return Factories.recordBuffer();
    }

    /** Returns the number of bytes. */
    long size();

    /** Returns the number of pieces. */
    int pieces();

    /** Returns a piece, from its position to its limit, both of which each call sets afresh. It has an array. */
    ByteBuffer piece(int number);

    /** Empties it. */
    void clear();

    /** Grows by at least one and at most this many bytes, and returns them for the caller to fill. */
    ByteBuffer extend(long most);
}
