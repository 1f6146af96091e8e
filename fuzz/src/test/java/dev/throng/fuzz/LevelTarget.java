package dev.throng.fuzz;

import dev.throng.json.JsonInputException;
import dev.throng.json.Level;
import dev.throng.json.LevelReader;
import dev.throng.world.World;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A level, read and spawned. */
public final class LevelTarget {
    private static final LevelReader READER = LevelReader.of(Fixture.types());

    private LevelTarget() {}

    static List<byte[]> seeds() {
        return List.of("""
                {"prefabs":{"a":{"prefab":"b","without":["Fragile"]},"b":{"components":{"Fragile":{},"Place":{"x":1,"y":-2e3},
                "Exhibit":{"wing":"w","era":"IRON","copies":["STONE"],"corner":{"row":1},"value":"77","lit":true}}}},
                "realms":["r"],"singletons":{"Till":{"clerk":"c"}}, // and
                "entities":[{"name":"1","prefab":"a","realm":"r","children":[{"name":"2","components":{"Price":{"coins":1}}}]},
                {"parent":"2","disabled":["Tour"],"components":{"Tour":{"stops":["1",null]},"Price":{"coins":2},
                "Catalogue":{"floats":[NaN],"bytes":[1]}}}]}
                """.getBytes(StandardCharsets.UTF_8));
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Level level;
        try {
            level = READER.read(new ByteArrayInputStream(input), "input");
        } catch (JsonInputException e) {
            return;
        }
        try (World world = Fixture.game().build()) {
            long hash = world.hash();
            try {
                level.spawn(world);
                hash = world.hash();
                // The second time, unique values are taken.
                level.spawn(world);
            } catch (JsonInputException e) {
                if (world.hash() != hash) {
                    throw new AssertionError("A level that was refused changed the world.", e);
                }
            }
            world.validate();
        }
    }
}
