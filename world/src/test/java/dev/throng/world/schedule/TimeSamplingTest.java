package dev.throng.world.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TimeSamplingTest {
    private final TimeSampling sampling = new TimeSampling();

    /** Returns how many of some ticks of 20 systems, each of this length, are timed. */
    private int timed(int ticks, long nanos) {
        int timed = 0;
        for (int tick = 0; tick < ticks; tick++) {
            timed += sampling.startTick(0, 20) ? 1 : 0;
            sampling.endTick(nanos);
        }
        return timed;
    }

    @Test
    void ticksOfAnyRealLengthAreAllTimed() {
        assertThat(timed(5_000, 50_000)).isEqualTo(5_000);
    }

    @Test
    void veryShortTicksAreSampledOnceTheFirstAreTimed() {
        assertThat(timed(256, 2_000)).isEqualTo(256);
        timed(100, 2_000);
        assertThat(timed(2_500, 2_000)).isEqualTo(100);
    }

    @Test
    void aLongTickHasTheNextOnesTimed() {
        timed(1_000, 2_000);
        timed(1, 10_000_000);
        assertThat(timed(190, 2_000)).isEqualTo(190);
    }
}
