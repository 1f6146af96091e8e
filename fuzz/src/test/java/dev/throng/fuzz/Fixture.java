package dev.throng.fuzz;

import dev.throng.json.JsonInputException;
import dev.throng.json.JsonLines;
import dev.throng.store.Store;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.SaveException;
import dev.throng.world.Saving;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Storage;
import dev.throng.world.TickFailedException;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.save.RecordBuffer;
import dev.throng.world.save.WorldState;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The committed save of format 1, which has something of everything, as the start of the fuzzer's search. */
final class Fixture {
    static final Path DIRECTORY = Path.of("../store/src/test/resources/format-1");
    static final WorldState STATE = Store.at(DIRECTORY).history().latest();

    private static final ComponentType<Map<String, Object>> PLACE = ComponentType.builder("Place")
            .fields(Field.ofDouble("y"), Field.ofDouble("x"))
            .storage(Storage.DENSE)
            .build();
    private static final ComponentType<Map<String, Object>> PRICE = ComponentType.builder("Price")
            .fields(Field.ofInt("coins").unique())
            .saving(Saving.VERSIONED)
            .build();

    private Fixture() {}

    /** Returns a later version of the fixture's game, so that opening has to convert values, and to index them. */
    static WorldBuilder game() {
        return World.builder().workers(1).types(PRICE).space(SpaceSpec.at(PLACE.field("x"), PLACE.field("y")));
    }

    static List<ComponentType<?>> types() {
        return Stream.<ComponentType<?>>concat(
                        Stream.of(PLACE, PRICE),
                        STATE.types().stream()
                                .filter(type -> !Set.of("Place", "Price").contains(type.name())))
                .toList();
    }

    static byte[] export(WorldState state) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        JsonLines.write(state, out);
        return out.toByteArray();
    }

    /** Does with a state what tools and games do. One that passes for sound must survive both formats unchanged. */
    static void exercise(WorldState state) throws IOException {
        byte[] export = export(state);
        try {
            state.validate();
        } catch (SaveException e) {
            return;
        }
        RecordBuffer record = RecordBuffer.create();
        state.writeTo(record);
        WorldState copy = WorldState.empty();
        try {
            copy.apply(record);
            long hash = hash(state);
            if (hash(copy) != hash || hash(JsonLines.read(new ByteArrayInputStream(export), "export")) != hash) {
                throw new AssertionError("A copy of the state has another hash.");
            }
        } catch (SaveException | JsonInputException e) {
            if (!e.getMessage().contains("-Xmx")) {
                throw new AssertionError("A copy of a sound state is refused.", e);
            }
        }
        try (World world = game().startFrom(state).build()) {
            world.tick(0.25f);
        } catch (SaveException e) {
            // This game cannot hold what was saved.
        } catch (TickFailedException e) {
            requireClear(e);
        }
    }

    /** A tick may refuse values that a world cannot hold, but not trip over them. */
    static void requireClear(TickFailedException failure) {
        Throwable cause = failure.getCause();
        if (cause instanceof IndexOutOfBoundsException
                || cause instanceof NullPointerException
                || cause instanceof ClassCastException
                || cause instanceof NegativeArraySizeException
                || cause instanceof ArithmeticException) {
            throw failure;
        }
    }

    private static long hash(WorldState state) {
        try (World world = state.view()) {
            return world.hash();
        }
    }
}
