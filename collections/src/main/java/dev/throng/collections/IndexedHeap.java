package dev.throng.collections;

import java.util.Arrays;

/**
 * A priority queue of ids, such as the nodes of a graph, each of which is in it at most once. The lowest priority comes
 * out first and, of equal ones, the one that was set first. Memory grows with the highest id, so for other values use
 * a {@link TicketQueue}.
 */
public final class IndexedHeap {
    /** The highest id. */
    public static final int MAX_ID = Handles.MAX_SLOTS - 1;

    private static final int ID_BITS = Integer.bitCount(MAX_ID);
    static final long MAX_SEQUENCE = Long.MAX_VALUE >> ID_BITS;

    // A heap with four children a node. An entry is two longs: the priority, as bits that sort as it does, and a tag
    // with a sequence number above the id. Places count longs, from ROOT, so that 0 can mean absent.
    private static final int ROOT = 2;

    private long[] heap = new long[ROOT];
    private int end = ROOT;
    private int[] places = new int[0];
    private long sequence;

    /** Makes an empty queue. */
    public IndexedHeap() {}

    IndexedHeap(long firstSequence) {
        sequence = firstSequence;
    }

    /** Returns the number of ids. */
    public int size() {
        return (end - ROOT) >> 1;
    }

    /** Says whether there are no ids. */
    public boolean isEmpty() {
        return end == ROOT;
    }

    /** Says whether an id is in the queue. */
    public boolean contains(int id) {
        return id >= 0 && id < places.length && places[id] != 0;
    }

    /** Adds an id or changes its priority, which cannot be NaN. Either way it goes behind others of that priority. */
    public void set(int id, double priority) {
        checkPriority(priority);
        // Adding zero makes -0.0 tie with 0.0.
        long key = flip(Double.doubleToRawLongBits(priority + 0.0));
        if (id < 0 || id >= places.length) {
            places = Capacity.reach(places, id);
        }
        if (sequence > MAX_SEQUENCE) {
            renumber();
        }
        long tag = (sequence++ << ID_BITS) | id;
        int at = places[id];
        if (at == 0) {
            if (end == heap.length) {
                heap = Arrays.copyOf(heap, 2 * end);
            }
            end += 2;
            siftUp(end - 2, key, tag);
        } else if (key < heap[at]) {
            siftUp(at, key, tag);
        } else {
            siftDown(at, key, tag);
        }
    }

    /** Returns the priority of an id, which must be in the queue. */
    public double priority(int id) {
        if (!contains(id)) {
            throw new IllegalArgumentException("The id " + id + " is not in the queue. Check contains(id) first.");
        }
        return Double.longBitsToDouble(flip(heap[places[id]]));
    }

    /** Returns the first id. */
    public int first() {
        if (isEmpty()) {
            throw Empty.error("queue");
        }
        return id(heap[ROOT + 1]);
    }

    /** Removes the first id and returns it. */
    public int removeFirst() {
        int id = first();
        removeAt(ROOT, id);
        return id;
    }

    /** Removes an id, and says whether it was in the queue. */
    public boolean remove(int id) {
        boolean present = contains(id);
        if (present) {
            removeAt(places[id], id);
        }
        return present;
    }

    /** Removes every id, in time proportional to their number. */
    public void clear() {
        for (; end > ROOT; end -= 2) {
            places[id(heap[end - 1])] = 0;
        }
        sequence = 0;
    }

    int idAt(int index) {
        return id(heap[ROOT + 2 * index + 1]);
    }

    static void checkPriority(double priority) {
        if (Double.isNaN(priority)) {
            throw new IllegalArgumentException("A priority cannot be NaN.");
        }
    }

    private void removeAt(int at, int id) {
        places[id] = 0;
        end -= 2;
        if (at != end) {
            // The last entry nearly always belongs near the bottom, so the gap sinks there without comparing with it.
            int gap = at;
            for (int child = firstChild(gap); child < end; child = firstChild(gap)) {
                gap = move(leastSibling(child), gap);
            }
            siftUp(gap, heap[end], heap[end + 1]);
        }
    }

    private void siftUp(int at, long key, long tag) {
        while (at > ROOT) {
            int parent = ((at + 4) >> 3) << 1;
            if (!precedes(key, tag, heap[parent], heap[parent + 1])) {
                break;
            }
            at = move(parent, at);
        }
        store(at, key, tag);
    }

    private void siftDown(int at, long key, long tag) {
        for (int child = firstChild(at); child < end; child = firstChild(at)) {
            int least = leastSibling(child);
            if (precedes(key, tag, heap[least], heap[least + 1])) {
                break;
            }
            at = move(least, at);
        }
        store(at, key, tag);
    }

    private int leastSibling(int first) {
        if (first + 8 <= end) {
            return lesser(lesser(first, first + 2), lesser(first + 4, first + 6));
        }
        int least = first;
        for (int at = first + 2; at < end; at += 2) {
            least = lesser(least, at);
        }
        return least;
    }

    /** Chooses without a branch, which would be mispredicted half the time. The collections benchmark holds it so. */
    private int lesser(int a, int b) {
        long keyA = heap[a];
        long keyB = heap[b] + ((heap[b + 1] - heap[a + 1]) >> 63);
        long difference = keyB - keyA;
        int bIsLess = (int) ((difference ^ ((keyB ^ keyA) & (difference ^ keyB))) >> 63);
        return a + ((b - a) & bIsLess);
    }

    /** Copies an entry into a gap, and returns the gap that this leaves. */
    private int move(int from, int to) {
        store(to, heap[from], heap[from + 1]);
        return from;
    }

    private void store(int at, long key, long tag) {
        heap[at] = key;
        heap[at + 1] = tag;
        places[id(tag)] = at;
    }

    /** Numbers the entries from 0 again, in their order. It takes 2^36 calls of set to get here. */
    private void renumber() {
        long[] sorted = new long[heap.length];
        int sortedEnd = end;
        sequence = 0;
        for (int at = ROOT; at < sortedEnd; at += 2) {
            sorted[at] = heap[ROOT];
            sorted[at + 1] = (sequence++ << ID_BITS) | removeFirst();
        }
        for (; end < sortedEnd; end += 2) {
            store(end, sorted[end], sorted[end + 1]);
        }
    }

    private static int firstChild(int at) {
        return 4 * (at - 1);
    }

    // A lower tag lowers the key by one, which decides only between equal keys.
    private static boolean precedes(long key, long tag, long otherKey, long otherTag) {
        return key + ((tag - otherTag) >> 63) < otherKey;
    }

    private static int id(long tag) {
        return (int) tag & MAX_ID;
    }

    private static long flip(long bits) {
        return bits ^ ((bits >> 63) >>> 1);
    }
}
