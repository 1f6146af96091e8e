package dev.throng.swarm;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.throng.world.SaveException;
import java.util.List;

/** Opens the window. */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] arguments) {
        if (List.of(arguments).contains("--help")) {
            System.out.println(Options.USAGE);
            return;
        }
        Options options;
        try {
            options = Options.parse(arguments);
        } catch (IllegalArgumentException e) {
            fail(e.getMessage() + "\n" + Options.USAGE);
            return;
        }
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Swarm");
        window.setWindowedMode(1280, 720);
        window.setWindowSizeLimits(640, 360, -1, -1);
        window.disableAudio(true);
        try {
            new Lwjgl3Application(new Swarm(options), window);
        } catch (SaveException e) {
            fail(e.getMessage() + "\nTo leave that save alone, name another folder with --saves.");
        } catch (GdxRuntimeException e) {
            if (Gdx.gl != null) {
                throw e;
            }
            fail("Cannot open a window: " + e.getMessage() + ". The game needs a display with OpenGL 2.");
        }
    }

    private static void fail(String message) {
        System.err.println("swarm: " + message);
        System.exit(2);
    }
}
