package dev.throng.fuzz;

import dev.throng.json.JsonInputException;
import dev.throng.json.JsonLines;
import dev.throng.world.save.WorldState;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** An export. */
public final class LinesTarget {
    private LinesTarget() {}

    static List<byte[]> seeds() throws IOException {
        return List.of(Fixture.export(Fixture.STATE), """
                {"throng":1,"slots":3,"capacity":9,"nextRealm":2,"seconds":1.5,"step":0.5}
                {"type":"Place","storage":"dense","fields":[{"name":"x","kind":"float"},{"name":"y","kind":"list","of":"char"}]}
                {"entity":"new","realm":1,"components":{"Place":{"x":"NaN","y":["a"]}},"disabled":["Place"],"marks":["m"]}
                {"entity":"1v2"} {"free":["0v1"]} {"list":"tuning 1 space main","numbers":[1,2]} {"end":true}
                """.getBytes(StandardCharsets.UTF_8));
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        WorldState state;
        try {
            state = JsonLines.read(new ByteArrayInputStream(input), "input");
        } catch (JsonInputException e) {
            return;
        }
        Fixture.exercise(state);
    }
}
