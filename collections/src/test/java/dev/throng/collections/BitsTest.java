package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BitsTest {
    private enum Status {
        BURNING,
        WET
    }

    @Seeded
    void bitsActAsABitSet(SplittableRandom random) {
        Bits bits = new Bits();
        BitSet model = new BitSet();
        for (int i = 0; i < 1500; i++) {
            int at = random.nextInt(1 + random.nextInt(400));
            BitSet mask = new BitSet();
            random.ints(random.nextLong(4) * random.nextInt(60), 0, at + 1).forEach(mask::set);
            Bits other = Bits.of(mask.stream().toArray());
            assertEquals(model.intersects(mask), bits.containsAny(other));
            assertEquals(mask.stream().allMatch(model::get), bits.containsAll(other));
            assertEquals(model.equals(mask), bits.equals(other));
            switch (random.nextInt(9)) {
                case 0 -> {
                    assertEquals(!model.get(at), bits.add(at));
                    model.set(at);
                }
                case 1 -> {
                    assertEquals(model.get(at), bits.remove(at));
                    model.clear(at);
                }
                case 2 -> {
                    model.flip(at);
                    assertEquals(model.get(at), bits.toggle(at));
                }
                case 3 -> {
                    model.or(mask);
                    bits.or(other);
                }
                case 4 -> {
                    model.xor(mask);
                    bits.xor(other);
                }
                case 5 -> {
                    model.and(mask);
                    bits.and(other);
                }
                case 6 -> {
                    model.andNot(mask);
                    bits.andNot(other);
                }
                case 7 -> {
                    model = mask;
                    bits.copyFrom(other);
                    assertEquals(other.hashCode(), bits.hashCode());
                }
                default -> {
                    bits.trim();
                    assertEquals((model.length() + 63) / 64 * 64, bits.capacity());
                }
            }
            assertEquals(model.toString(), bits.toString());
            assertEquals(model.cardinality(), bits.count());
            assertEquals(model.isEmpty(), bits.isEmpty());
            assertEquals(model.nextSetBit(at), bits.nextSet(at));
            assertEquals(model.nextClearBit(at), bits.nextClear(at));
        }
    }

    @Test
    void bitsOutOfReachReadAsClearAndCannotBeSet() {
        Bits bits = Bits.of(IntStream.range(0, 64).toArray());
        assertThat(bits.get(-1) || bits.get(Integer.MAX_VALUE) || bits.remove(-1))
                .isFalse();
        assertThat(bits.word(1)).isZero();
        assertThat(bits.nextClear(0)).isEqualTo(64);
        assertThatThrownBy(() -> bits.set(-1)).hasMessageContaining("but is -1");
        assertThatThrownBy(() -> bits.nextSet(-1)).hasMessageContaining("but is -1");
        bits.clear();
        assertThat(bits.isEmpty()).isTrue();
    }

    @Seeded
    void flagsActAsBits(SplittableRandom random) {
        long flags = random.nextLong();
        long mask = Flags.of(random.nextInt(32)) | Flags.of(random.nextInt(32, 64));
        Bits expected = bits(flags);
        assertEquals(expected.count(), Flags.count(flags));
        assertEquals(expected.containsAll(bits(mask)), Flags.containsAll(flags, mask));
        assertEquals(expected.containsAny(bits(mask)), Flags.containsAny(flags, mask));
        for (int from = 0; from <= 64; from++) {
            assertEquals(expected.nextSet(from), Flags.next(flags, from));
        }
        expected.xor(bits(mask));
        assertEquals(expected, bits(Flags.toggle(flags, mask)));
        expected.or(bits(mask));
        assertEquals(expected, bits(Flags.with(flags, mask)));
        expected.andNot(bits(mask));
        assertEquals(expected, bits(Flags.without(flags, mask)));
    }

    @Test
    void aFlagIsOneOfSixtyFourBits() {
        assertThat(new long[] {Flags.of(Status.BURNING), Flags.of(Status.WET)}).containsExactly(1, 2);
        assertThatThrownBy(() -> Flags.of(64)).hasMessageContaining("but is 64");
    }

    private static Bits bits(long word) {
        return Bits.of(BitSet.valueOf(new long[] {word}).stream().toArray());
    }
}
