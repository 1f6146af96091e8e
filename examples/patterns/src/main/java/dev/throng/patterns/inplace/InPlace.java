package dev.throng.patterns.inplace;

import dev.throng.collections.LongList;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.World;
import java.util.Arrays;

@Component
record Temperature(float degrees) {}

/** In-place transform: each row is overwritten from its own values, so the work splits over workers as it is. */
public final class InPlace {
    private static final float ROOM = 20;

    @Each(parallel = true)
    void cool(Temperature_.Ref temperature) {
        temperature.setDegrees((temperature.degrees() + ROOM) / 2);
    }

    /** Returns the temperatures after some ticks, in each of which they go halfway to that of the room. */
    public static float[] run(int ticks, float... degrees) {
        try (World world = World.builder().systems(InPlace_.of(new InPlace())).build()) {
            LongList cups = new LongList();
            for (float each : degrees) {
                cups.add(world.spawn(new Temperature(each)));
            }
            for (int tick = 0; tick < ticks; tick++) {
                world.tick(1);
            }
            Temperature_.Reader temperature = Temperature_.in(world);
            float[] result = new float[cups.size()];
            for (int i = 0; i < result.length; i++) {
                result[i] = temperature.degrees(cups.get(i));
            }
            return result;
        }
    }

    public static void main(String[] arguments) {
        System.out.println(Arrays.toString(run(3, 100, 60, 4)));
    }
}
