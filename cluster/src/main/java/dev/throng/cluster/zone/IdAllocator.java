package dev.throng.cluster.zone;

import dev.throng.cluster.GlobalId;
import dev.throng.cluster.GlobalId_;
import dev.throng.collections.LongList;

/**
 * Gives out global ids: the number of the zone, which is then the entity's home, above a serial number. Serial numbers
 * are reserved durably before they are used, so an id that was seen in a tick that a crash undid is not given again.
 */
public final class IdAllocator {
    private static final int SERIAL_BITS = 47;
    private static final long RESERVATION = 1 << 24;

    private final ZoneState zoneState;
    private final LongList waiting = new LongList();
    private long next;

    IdAllocator(ZoneState zoneState) {
        this.zoneState = zoneState;
        next = zoneState.ledger().reservedIds();
    }

    public static int homeOf(long id) {
        return (int) (id >>> SERIAL_BITS);
    }

    /** May save, so the zone's state must agree with the world. */
    void reserve() {
        if (zoneState.ledger().reservedIds() - next < RESERVATION / 2) {
            if (next + RESERVATION >= 1L << SERIAL_BITS) {
                throw new IllegalStateException("This zone has used up its global ids.");
            }
            zoneState.ledger().setReservedIds(next + RESERVATION);
            zoneState.world.save();
        }
    }

    long next() {
        if (next == zoneState.ledger().reservedIds()) {
            throw new IllegalStateException(
                    "A zone can give out " + RESERVATION / 2 + " global ids in a tick. Ask for fewer at once.");
        }
        return ((long) zoneState.zone << SERIAL_BITS) | next++;
    }

    void fillIn() {
        zoneState.world.index(GlobalId_.VALUE).range(GlobalId.NONE, GlobalId.NONE, waiting);
        for (int i = 0; i < waiting.size(); i++) {
            zoneState.world.set(waiting.get(i), new GlobalId(next()));
        }
    }
}
