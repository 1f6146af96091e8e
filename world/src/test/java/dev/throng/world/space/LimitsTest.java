package dev.throng.world.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Prefab;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # double, box, field, value,    held
            false,    false, x,    3e38,     true
            true,     false, x,    1e38,     true
            true,     false, x,    -3e38,    false
            false,    true,  x,    Infinity, false
            false,    true,  size, 9e29,     true
            false,    true,  size, 2e30,     false
            true,     false, size, 1e18,     true
            true,     false, size, 2e18,     false
            true,     true,  size, -1,       false
            true,     true,  size, NaN,      false
            """)
    void anEditMayWriteJustWhatATickAccepts(boolean wide, boolean box, String name, double value, boolean held) {
        Field<?> x = wide ? Field.ofDouble("x") : Field.ofFloat("x");
        Field<?> y = Field.ofFloat("y");
        Field<?> size = wide ? Field.ofDouble("size") : Field.ofFloat("size");
        ComponentType<Map<String, Object>> type =
                ComponentType.builder("Thing").fields(x, y, size).build();
        SpaceSpec space =
                box ? SpaceSpec.at(x, y).halfSize(size) : SpaceSpec.at(x, y).radius(size);
        Field<?> field = type.field(name);
        try (World world = World.builder()
                .workers(1)
                .space(space)
                .onRefusal(refusal -> {
                    throw refusal;
                })
                .build()) {
            long thing = world.spawn(Prefab.of().with(type));
            Throwable ofEdit = catchThrowable(() -> world.perform((edit, same) -> edit.setDouble(thing, field, value)));
            world.access(type).setDouble(thing, field, value);
            Throwable ofTick = catchThrowable(() -> world.tick(1));
            assertThat(ofEdit == null).as("the edit gave %s", ofEdit).isEqualTo(held);
            assertThat(ofTick == null).as("the tick gave %s", ofTick).isEqualTo(held);
        }
    }
}
