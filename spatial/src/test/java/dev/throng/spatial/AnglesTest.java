package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class AnglesTest {
    @Test
    void agreeWithTheJdk() {
        new SplittableRandom(1).doubles(20_000, -1, 1).forEach(part -> {
            for (double angle : new double[] {part * 7, part * 1000, part * 1e9}) {
                double error = 1e-15 * Math.ceil(Math.abs(angle) / (2 * Math.PI));
                assertThat(Angles.sin(angle)).isCloseTo(StrictMath.sin(angle), within(error));
                assertThat(Angles.cos(angle)).isCloseTo(StrictMath.cos(angle), within(error));
            }
        });
    }

    @Test
    void anyFiniteAngleGivesAUnitVector() {
        assertThat(Math.hypot(Angles.sin(1e300), Angles.cos(1e300))).isCloseTo(1, within(1e-15));
        assertThat(Angles.sin(Double.POSITIVE_INFINITY)).isNaN();
    }
}
