package dev.throng.benchmarks.harness;

import java.util.List;

/** The workloads of one topic. Each fork makes the suite anew, so it is a public class with no constructor arguments. */
public interface Suite {
    String name();

    /** Lists the rows. Every fork calls this, so leave building data to the trials. */
    List<Workload> workloads(Size size);
}
