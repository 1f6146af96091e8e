package dev.throng.swarm;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.backends.headless.mock.input.MockInput;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.math.Vector3;
import dev.throng.swarm.rules.Progress;
import dev.throng.swarm.rules.Progress_;
import dev.throng.swarm.rules.Rules;
import dev.throng.world.World;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.stream.Stream;

/** Runs the whole game, drawing included, with a keyboard and mouse that a test works and an OpenGL that only counts. */
final class Desk implements AutoCloseable {
    static {
        HeadlessApplicationConfiguration idle = new HeadlessApplicationConfiguration();
        idle.updatesPerSecond = -1;
        new HeadlessApplication(new ApplicationAdapter() {}, idle);
    }

    final BitSet keys = new BitSet();
    final BitSet buttons = new BitSet();
    int width = 1280;
    int height = 720;
    int mouseX;
    int mouseY;
    /** The indexes and vertices that the last frame gave to OpenGL. */
    int vertices;

    private final BitSet keysBefore = new BitSet();
    private final BitSet buttonsBefore = new BitSet();
    private final Swarm game;

    Desk(Path saves, String... arguments) {
        Gdx.graphics = new Window();
        Gdx.input = new Hands();
        Gdx.gl = Gdx.gl20 = (GL20) Proxy.newProxyInstance(
                GL20.class.getClassLoader(), new Class<?>[] {GL20.class}, (gl, call, values) -> answer(call, values));
        game = new Swarm(Options.parse(Stream.concat(Stream.of("--saves", saves.toString()), Stream.of(arguments))
                .toArray(String[]::new)));
        game.create();
    }

    Play play() {
        return game.play();
    }

    World world() {
        return play().world;
    }

    Progress progress() {
        return world().singleton(Progress_.TYPE);
    }

    void frames(int count) {
        for (int frame = 0; frame < count; frame++) {
            vertices = 0;
            game.render();
            keysBefore.clear();
            keysBefore.or(keys);
            buttonsBefore.clear();
            buttonsBefore.or(buttons);
        }
    }

    /** Holds a key down for one frame. */
    void tap(int key) {
        keysBefore.clear(key);
        keys.set(key);
        frames(1);
        keys.clear(key);
    }

    void pointAt(float x, float y) {
        Vector3 pixel = play().scene.camera.project(new Vector3(x, y, 0));
        mouseX = Math.round(pixel.x);
        mouseY = height - Math.round(pixel.y);
    }

    /** Closes the window. */
    @Override
    public void close() {
        game.dispose();
    }

    private Object answer(Method call, Object[] values) {
        switch (call.getName()) {
            case "glDrawElements" -> vertices += (int) values[1];
            case "glDrawArrays" -> vertices += (int) values[2];
            case "glGetShaderiv", "glGetProgramiv" -> {
                boolean status = values[1].equals(GL20.GL_COMPILE_STATUS) || values[1].equals(GL20.GL_LINK_STATUS);
                ((IntBuffer) values[2]).put(0, status ? 1 : 0);
            }
            default -> {}
        }
        Class<?> type = call.getReturnType();
        return type == int.class ? (Object) 1 : type == boolean.class ? (Object) false : null;
    }

    private final class Window extends MockGraphics {
        @Override
        public int getWidth() {
            return width;
        }

        @Override
        public int getHeight() {
            return height;
        }

        @Override
        public float getDeltaTime() {
            return Rules.STEP;
        }
    }

    private final class Hands extends MockInput {
        @Override
        public boolean isKeyPressed(int key) {
            return keys.get(key);
        }

        @Override
        public boolean isKeyJustPressed(int key) {
            return keys.get(key) && !keysBefore.get(key);
        }

        @Override
        public boolean isButtonPressed(int button) {
            return buttons.get(button);
        }

        @Override
        public boolean isButtonJustPressed(int button) {
            return buttons.get(button) && !buttonsBefore.get(button);
        }

        @Override
        public int getX() {
            return mouseX;
        }

        @Override
        public int getY() {
            return mouseY;
        }
    }
}
