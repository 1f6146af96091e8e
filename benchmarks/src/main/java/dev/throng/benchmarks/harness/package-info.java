/**
 * Measures Throng and its baselines alike, and compares them. A {@link Suite} only declares its rows:
 *
 * <pre>{@code
 * public List<Workload> workloads(Size size) {
 *     int count = size.of(100_000);
 *     Task sort = Task.timed("sort", count);
 *     return List.of(Workload.withTargets("sort", 3, 2)
 *             .scene("shuffled", sort.by("Throng", () -> new RadixSort(count)),
 *                     List.of(sort.by("JDK", () -> new ArraysSort(count)))));
 * }
 * }</pre>
 *
 * <p>Each {@link Benchmark} gets a JVM of its own, in which one JMH method calls its {@link Trial}. That call site
 * meets a single class, so the JIT treats it as a direct call.
 */
@NullMarked
package dev.throng.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
