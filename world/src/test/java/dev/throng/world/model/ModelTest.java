package dev.throng.world.model;

import dev.throng.world.Storage;
import dev.throng.world.fixture.EachStorage;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ModelTest {
    private static final List<Storage> KINDS = List.of(Storage.TABLE, Storage.DENSE, Storage.SPARSE);

    /** For a longer search, pass -Dthrong.seeds=1000. */
    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("throng.seeds", 8));
    }

    @EachStorage
    void oneStorageAgreesWithANaiveWorld(Storage storage) {
        for (long seed = -2; seed < 0; seed++) {
            new Trial(seed, dice -> storage, false).run(250);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void mixedStoragesAgreeWithANaiveWorld(long seed) {
        new Trial(seed, dice -> dice.pick(KINDS), false).run(250);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aWorldThatIsSavedAndReopenedAgreesWithANaiveWorld(long seed) {
        new Trial(seed, dice -> dice.pick(KINDS), true).run(250);
    }
}
