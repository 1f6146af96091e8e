package dev.throng.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.World;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every release must read the committed save of format 1. If this fails, mend the reader: never the fixture. */
class FormatOneTest {
    private static final Path FIXTURE = Path.of("src/test/resources/format-1");
    private static final long VASE = 0x1_0000_0000L;
    private static final long SHARD = 0x1_0000_0001L;
    private static final long TOUR = 0x1_0000_0002L;

    @Test
    void itsHistoryIsWhole() {
        History history = Store.at(FIXTURE).history();
        History.Report report = history.verify();

        assertThat(report.checkpoints()).isEqualTo(2);
        assertThat(report.remarks()).isEmpty();
        assertThat(report.first().tick()).isZero();
        assertThat(report.last().tick()).isEqualTo(61);
        assertThat(history.at(17).entity(VASE).components())
                .containsEntry("Place", Map.of("x", 17f, "y", -0.5f))
                .containsEntry("Price", Map.of("coins", 100L));
        assertThat(history.at(59).entityCount()).isEqualTo(20);
    }

    @Test
    void itOpensWithItsValuesAndRunsOn(@TempDir Path copy) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(FIXTURE)) {
            for (Path file : files) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        try (World world = Museum.builder().store(Store.at(copy)).build()) {
            checkValues(world);
            checkStructure(world);

            assertThat(world.spawn()).isEqualTo(0x2_0000_0005L);
            while (world.time().tick() < 1010) {
                world.tick(0.25f);
            }
            // The unread bells of 1 and 12, the unread sale for 5, and the timer's bells at ticks 100 to 1,000.
            assertThat(world.singleton(Museum_Till_.TYPE).sum()).isEqualTo(-1 + 1 + 12 + 5 + 19);
            assertThat(world.get(VASE, Museum_Exhibit_.TYPE).lit()).isFalse();
        }
    }

    private static void checkValues(World world) {
        assertThat(world.get(VASE, Museum_Exhibit_.TYPE))
                .isEqualTo(new Museum.Exhibit(
                        true,
                        (byte) -3,
                        '\u03A9',
                        -2147483648,
                        9223372036854775807L,
                        -0.0,
                        "Vase \uD83C\uDFFA \uD800",
                        Museum.Era.BRONZE,
                        Set.of(Museum.Era.STONE, Museum.Era.IRON),
                        SHARD,
                        new Museum.Corner((short) -300, (short) 7)));
        Museum.Catalogue lists = world.get(SHARD, Museum_Catalogue_.TYPE);
        assertThat(lists.flags()).containsExactly(true, false);
        assertThat(lists.bytes()).containsExactly((byte) -128);
        assertThat(lists.shorts()).containsExactly((short) 32767);
        assertThat(lists.chars()).containsExactly('a', '\uFFFF');
        assertThat(lists.ints()).isEmpty();
        assertThat(lists.longs()).containsExactly(-9223372036854775808L);
        assertThat(lists.floats()).containsExactly(Float.NaN, 1.4e-45f);
        assertThat(lists.doubles()).containsExactly(Double.NEGATIVE_INFINITY, 0.1);
        assertThat(world.get(TOUR, Museum_Tour_.TYPE).stops()).containsExactly(VASE, 0, SHARD);
        assertThat(world.get(VASE, Museum_Place_.TYPE)).isEqualTo(new Museum.Place(60, -0.5f));
        assertThat(world.get(0x1_0000_0013L, Museum_Place_.TYPE)).isEqualTo(new Museum.Place(19, 9.5f));
        assertThat(world.get(VASE, Museum_Price_.TYPE).coins()).isEqualTo(250);
        assertThat(world.get(VASE, Museum_Photo_.TYPE).pixels()).isNull();
        assertThat(world.singleton(Museum_Till_.TYPE)).isEqualTo(new Museum.Till(-1, "Ada"));
    }

    private static void checkStructure(World world) {
        assertThat(world.time().tick()).isEqualTo(61);
        assertThat(world.time().seconds()).isEqualTo(15.25);
        assertThat(world.entityCount()).isEqualTo(19);
        assertThat(world.has(VASE, Museum_Fragile_.TYPE)).isTrue();
        assertThat(world.has(SHARD, Museum_OnLoan_.TYPE)).isTrue();
        assertThat(world.has(SHARD, Museum_Fragile_.TYPE)).isFalse();
        assertThat(world.isEnabled(SHARD, Museum_Place_.TYPE)).isFalse();
        assertThat(world.hierarchy().parent(SHARD)).isEqualTo(VASE);
        assertThat(world.realms().of(TOUR)).isOne();
        assertThat(world.realms().isAsleep(1)).isTrue();
        assertThat(world.space().size()).isEqualTo(16);
    }
}
