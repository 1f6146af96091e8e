package dev.throng.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The compiler's checks know libGDX only by its names, so they are tried here, where the real one is at hand. */
class GdxChecksTest {
    @Test
    void itsFrameTimeChanceAndClockAreReported(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("Game.java"), """
                import com.badlogic.gdx.*; import com.badlogic.gdx.math.*; import dev.throng.world.*;
                class Game {
                    void wrong(World world) { world.tick(Gdx.graphics.getDeltaTime()); }
                    void right(FixedStep loop) { loop.advance(Gdx.graphics.getDeltaTime()); }
                    @Once void roll() { MathUtils.random(6); }
                    @Once void seed() { new RandomXS128(); }
                    @Once void look() { com.badlogic.gdx.utils.TimeUtils.millis(); }
                    @Once void turn() { MathUtils.sin(1); }
                }
                """);
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        String classPath = System.getProperty("java.class.path");
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, said, "-proc:none", "-cp", classPath, "-d", folder.toString(), source.toString());

        assertThat(status).isZero();
        assertThat(Checkout.matches("Game\\.java:(\\d+): .*\\[throng]", said.toString(Charset.defaultCharset())))
                .containsExactly("3", "5", "6", "7");
    }
}
