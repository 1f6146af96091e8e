package dev.throng.benchmarks.models;

import dev.throng.benchmarks.harness.Size;
import dev.throng.benchmarks.harness.Suite;
import dev.throng.benchmarks.harness.Workload;
import dev.throng.benchmarks.spatial.WrappingRow;
import java.util.ArrayList;
import java.util.List;

/** What agent-based models cost. */
public final class ModelsSuite implements Suite {
    @Override
    public String name() {
        return "models";
    }

    @Override
    public List<Workload> workloads(Size size) {
        List<Workload> rows = new ArrayList<>(ModelRows.of(size));
        rows.addAll(LinkRows.of(size));
        rows.add(WrappingRow.of(size));
        return rows;
    }
}
