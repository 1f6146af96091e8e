package dev.throng.world.index;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Entity indexes in order of a key and then of index: a list of sorted pages, which is a B-tree of height two. Pages are
 * reused, so changes make no garbage. Text is compared through {@link #texts}, and all its numeric keys are 0.
 *
 * <p>A position is a page's number in the high half of a {@code long}, and an offset in the low half.
 */
final class SortedEntries {
    private static final int PAGE = 256;

    private static final class Page {
        final long[] keys = new long[PAGE];
        final int[] ids = new int[PAGE];
        int size;

        void moveTo(int from, Page target, int to, int count) {
            System.arraycopy(keys, from, target.keys, to, count);
            System.arraycopy(ids, from, target.ids, to, count);
        }
    }

    /** Gives the text under which an entity is filed. */
    interface Texts {
        String of(int id);
    }

    private final @Nullable Texts texts;
    private final List<Page> pages = new ArrayList<>();
    private final List<Page> spare = new ArrayList<>();

    SortedEntries(@Nullable Texts texts) {
        this.texts = texts;
    }

    /** Returns the position of the first entry that is not below the given one, or -1. */
    long seek(long key, String text, int id) {
        int low = 0;
        for (int high = pages.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            Page page = pages.get(middle);
            if (compare(page, page.size - 1, key, text, id) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if (low == pages.size()) {
            return -1;
        }
        Page page = pages.get(low);
        int offset = 0;
        for (int high = page.size - 1; offset < high; ) {
            int middle = (offset + high) >>> 1;
            if (compare(page, middle, key, text, id) < 0) {
                offset = middle + 1;
            } else {
                high = middle;
            }
        }
        return position(low, offset);
    }

    private int compare(Page page, int offset, long key, String text, int id) {
        int order = compareValue(page, offset, key, text);
        return order != 0 ? order : Integer.compare(page.ids[offset], id);
    }

    private int compareValue(Page page, int offset, long key, String text) {
        return texts == null
                ? Long.compare(page.keys[offset], key)
                : texts.of(page.ids[offset]).compareTo(text);
    }

    /** Compares the value at a position with the given one. */
    int compareValue(long position, long key, String text) {
        return compareValue(page(position), (int) position, key, text);
    }

    int id(long position) {
        return page(position).ids[(int) position];
    }

    long first() {
        return pages.isEmpty() ? -1 : 0;
    }

    long last() {
        return pages.isEmpty() ? -1 : endOf(pages.size() - 1);
    }

    long next(long position) {
        int number = (int) (position >>> 32);
        if ((int) position + 1 < page(position).size) {
            return position + 1;
        }
        return number + 1 < pages.size() ? position(number + 1, 0) : -1;
    }

    long previous(long position) {
        return (int) position > 0 || position == 0 ? position - 1 : endOf((int) (position >>> 32) - 1);
    }

    void insert(long key, String text, int id) {
        long position = seek(key, text, id);
        if (pages.isEmpty()) {
            pages.add(freshPage());
            position = 0;
        } else if (position < 0) {
            position = last() + 1;
        }
        Page page = page(position);
        int offset = (int) position;
        if (page.size == PAGE) {
            Page upper = freshPage();
            page.moveTo(PAGE / 2, upper, 0, PAGE / 2);
            page.size = PAGE / 2;
            upper.size = PAGE / 2;
            pages.add((int) (position >>> 32) + 1, upper);
            if (offset > PAGE / 2) {
                page = upper;
                offset -= PAGE / 2;
            }
        }
        page.moveTo(offset, page, offset + 1, page.size++ - offset);
        page.keys[offset] = key;
        page.ids[offset] = id;
    }

    /** Removes an entry that is there. */
    void remove(long key, String text, int id) {
        long position = seek(key, text, id);
        int number = (int) (position >>> 32);
        Page page = page(position);
        page.moveTo((int) position + 1, page, (int) position, --page.size - (int) position);
        if (number > 0 && pages.get(number - 1).size + page.size <= PAGE / 2) {
            Page lower = pages.get(number - 1);
            page.moveTo(0, lower, lower.size, page.size);
            lower.size += page.size;
            page.size = 0;
        }
        if (page.size == 0) {
            spare.add(pages.remove(number));
        }
    }

    void clear() {
        while (!pages.isEmpty()) {
            spare.add(pages.remove(pages.size() - 1));
        }
    }

    void trim() {
        spare.clear();
    }

    long bytes() {
        return 12L * PAGE * (pages.size() + spare.size());
    }

    private Page freshPage() {
        Page page = spare.isEmpty() ? new Page() : spare.remove(spare.size() - 1);
        page.size = 0;
        return page;
    }

    private Page page(long position) {
        return pages.get((int) (position >>> 32));
    }

    private long endOf(int number) {
        return position(number, pages.get(number).size - 1);
    }

    private static long position(int number, int offset) {
        return ((long) number << 32) | offset;
    }
}
