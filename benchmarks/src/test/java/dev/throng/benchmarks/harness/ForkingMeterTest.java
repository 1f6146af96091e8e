package dev.throng.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ForkingMeterTest {
    private final Meter meter =
            new ForkingMeter(new SampleSuite(), KernelChoice.SCALAR, new Effort(0, 1, 3, 5), List.of());

    @Test
    void theKernelReachesTheForkAndItsChecksumComesBack() {
        Meter.Reading reading = meter.measure(SampleSuite.KERNEL);
        assertThat(reading.checksum()).isEqualTo("SCALAR".hashCode());
        assertThat(reading.cost()).isPositive();
    }

    @Test
    void aCrashShowsWhatTheForkSaidAndHoldsNoOtherUp() {
        assertThatThrownBy(() -> meter.measureTogether(List.of(SampleSuite.KERNEL, SampleSuite.CRASH)))
                .isInstanceOf(BenchmarkException.class)
                .hasMessageContainingAll("fell over", "name the kernel by crash failed");
    }
}
