package dev.throng.explorer.subject;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeBudgetTest {
    private long now;

    /** Returns the share of ten minutes that a page gets which asks again as soon as it may. */
    private double shareOfAGreedyPage(long nanosAQuestion, boolean inTick) {
        TimeBudget budget = new TimeBudget(() -> now);
        long start = now;
        long spent = 0;
        while (now - start < 600_000_000_000L) {
            now += Math.max(0, budget.debtNanos()) + nanosAQuestion;
            budget.charge(nanosAQuestion, inTick);
            spent += nanosAQuestion;
        }
        return (double) spent / (now - start);
    }

    @ParameterizedTest
    @ValueSource(longs = {50_000, 2_000_000, 20_000_000})
    void questionsOfAnySizeGetTheSameSmallShareOfTicksAndMoreOfIdleTime(long nanos) {
        assertThat(shareOfAGreedyPage(nanos, true)).isBetween(0.02, 0.03);
        assertThat(shareOfAGreedyPage(nanos, false)).isBetween(0.2, 0.26);
    }
}
