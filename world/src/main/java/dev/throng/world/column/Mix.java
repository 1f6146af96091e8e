package dev.throng.world.column;

/** The 64-bit mixing behind hashes and random streams. Changing it changes every world's hash. */
public final class Mix {
    /** 2^64 divided by the golden ratio. */
    public static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private Mix() {}

    /** The SplitMix64 finaliser: a bijection in which every bit affects every other. */
    public static long of(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    public static long of(long first, long second) {
        return of(of(first + GOLDEN) + second);
    }

    public static long of(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = of(hash + GOLDEN + text.charAt(i));
        }
        return hash;
    }
}
