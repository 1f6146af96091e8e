package dev.throng.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class RowTest {
    static Row row(String name, double ratio) {
        return new Row(
                name,
                "ns",
                5,
                List.of(new Row.Comparison("", 1, List.of(new Row.Entry("A & <B>", ratio)))),
                OptionalDouble.empty());
    }

    @Test
    void theMedianRunIsNeverTheBetterOfTwo() {
        assertThat(Row.median(List.of(row("a", 9), row("b", 2), row("c", 3))).workload())
                .isEqualTo("c");
        assertThat(Row.median(List.of(row("a", 9), row("b", 2))).workload()).isEqualTo("b");
    }
}
