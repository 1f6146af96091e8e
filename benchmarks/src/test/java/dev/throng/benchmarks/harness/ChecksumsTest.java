package dev.throng.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.throng.benchmarks.Suites;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs every real workload, small and unmeasured. */
class ChecksumsTest {
    @TestFactory
    Stream<DynamicTest> everyContenderDoesTheSameWork() {
        return Suites.ALL.stream().flatMap(suite -> {
            Referee referee =
                    new Referee(ChecksumsTest::run, KernelChoice.current(), new PrintWriter(Writer.nullWriter()));
            return suite.workloads(Size.SMALL).stream()
                    .map(workload -> dynamicTest(workload.id(), () -> referee.judge(workload)));
        });
    }

    @Test
    void workloadsHaveTheirOwnIds() {
        assertThat(Suites.ALL.stream()
                        .flatMap(suite -> suite.workloads(Size.FULL).stream())
                        .map(Workload::id))
                .doesNotHaveDuplicates();
    }

    private static Meter.Reading run(Benchmark benchmark) {
        try (Trial trial = benchmark.trials().get()) {
            long checksum = Benchmark.checksumOf(trial);
            assertThat(checksum).as("the checksum of %s", benchmark.id()).isNotZero();
            return new Meter.Reading(1, checksum);
        }
    }
}
