package dev.throng.collections;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a test once for each of some fixed seeds, with a {@link SplittableRandom} as its argument. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@MethodSource("dev.throng.collections.Seeded$Seeds#all")
@interface Seeded {
    final class Seeds {
        private Seeds() {}

        static Stream<Named<SplittableRandom>> all() {
            return IntStream.range(0, 25).mapToObj(seed -> Named.of("seed " + seed, new SplittableRandom(seed)));
        }
    }
}
