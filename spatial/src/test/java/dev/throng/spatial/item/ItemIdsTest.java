package dev.throng.spatial.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.spatial.IndexSpec;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ItemIdsTest {
    @Test
    void idsChosenFromTheSourceCodeDoNotPileUp() {
        // Without the salt, these all start in the first thousandth of the table, and make one run of 4,000.
        int[] chosen = IntStream.iterate(1 << 20, id -> id + 1)
                .filter(id -> {
                    long mixed = id * 0x9E3779B97F4A7C15L;
                    return ((mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L) >>> 54 == 0;
                })
                .limit(4000)
                .toArray();
        Items items = new Items(IndexSpec.points());
        for (int id : chosen) {
            items.insert(id, 0, 0, 0, 0, 0, 0);
        }

        int longest = 0;
        int run = 0;
        for (int entry : items.ids.table) {
            run = entry == 0 ? 0 : run + 1;
            longest = Math.max(longest, run);
        }
        // In a table that is two thirds full, chance gives a run of 1,000 less than once in 10^25 tries.
        assertThat(longest).isBetween(1, 1000);
    }
}
