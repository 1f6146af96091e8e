package dev.throng.benchmarks.harness;

/** How long JMH warms up and measures. Many short iterations let the median step over a noisy moment. */
public record Effort(int warmUps, int warmUpMillis, int iterations, int iterationMillis) {
    public static final Effort QUICK = new Effort(4, 300, 15, 80);
    public static final Effort FULL = new Effort(5, 1000, 21, 300);

    /** A tail needs hundreds of runs, and a store's checkpoints among them. */
    Effort forTails() {
        return new Effort(FULL.warmUps, FULL.warmUpMillis, iterations, 1000);
    }
}
