package dev.throng.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.utils.Disposable;
import dev.throng.world.Space;
import dev.throng.world.World;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Draws a space's cells, how full they are and its latest queries over a game, beside a panel of counts and timings. F3
 * shows and hides it, and F4 goes to the world's next space.
 *
 * <p>It changes nothing that ticks compute. While hidden it only polls its key. While shown it {@linkplain
 * dev.throng.world.SpaceDiagnostics#watch watches} the space, which slows queries and makes garbage. A 3D space is drawn
 * flat, by x and y.
 */
public final class DebugOverlay implements Disposable {
    private static final int KEPT_QUERIES = 200;

    private final World world;
    private final Supplier<Canvas> canvases;
    private int toggleKey = Input.Keys.F3;
    private int nextSpaceKey = Input.Keys.F4;
    private @Nullable Space space;
    private @Nullable Canvas canvas;
    /** Null while it is hidden. */
    private @Nullable Panel panel;

    /** Makes a hidden overlay for a world, on its first space if it has any. */
    public DebugOverlay(World world) {
        this(world, GlCanvas::new);
    }

    DebugOverlay(World world, Supplier<Canvas> canvases) {
        this.world = world;
        this.canvases = canvases;
        space = world.spaces().stream().findFirst().orElse(null);
    }

    /** Replaces F3 and F4 with other {@link Input.Keys}. {@link Input.Keys#UNKNOWN} stands for none. */
    public void setKeys(int toggle, int nextSpace) {
        toggleKey = toggle;
        nextSpaceKey = nextSpace;
    }

    /** Says whether it is shown. */
    public boolean isVisible() {
        return panel != null;
    }

    /** Shows or hides it, as its key does. */
    public void setVisible(boolean visible) {
        if (visible == isVisible()) {
            return;
        }
        if (space != null && visible) {
            space.diagnostics().watch(KEPT_QUERIES);
        } else if (space != null) {
            space.diagnostics().stopWatching();
        }
        panel = visible ? new Panel(world, space) : null;
    }

    /** Turns to one of the world's spaces, or to another realm, such as {@code world.space().inRealm(dungeon)}. */
    public void setSpace(Space space) {
        boolean visible = isVisible();
        setVisible(false);
        this.space = space;
        setVisible(visible);
    }

    /**
     * Polls its keys and, if it is shown, draws. Call it last in each frame, between ticks and outside any batch.
     *
     * @param camera the one that the world was drawn with, in the units of the space
     */
    public void draw(Camera camera) {
        if (pressed(toggleKey)) {
            setVisible(!isVisible());
        }
        if (isVisible() && space != null && pressed(nextSpaceKey)) {
            List<Space> spaces = world.spaces();
            int next = spaces.stream().map(Space::name).toList().indexOf(space.name()) + 1;
            setSpace(spaces.get(next % spaces.size()).inRealm(space.realm()));
        }
        if (panel == null) {
            return;
        }
        if (canvas == null) {
            canvas = canvases.get();
        }
        canvas.begin(camera);
        try {
            if (space != null) {
                new CellSketch(canvas, camera).draw(space.diagnostics());
                new QuerySketch(canvas, camera)
                        .draw(space.diagnostics().moving().lastQueries());
            }
            canvas.toWindow();
            panel.draw(canvas, Gdx.graphics.getDeltaTime());
        } finally {
            canvas.end();
        }
    }

    /** Hides it and frees its graphics. The world may have been closed already. */
    @Override
    public void dispose() {
        try {
            setVisible(false);
        } catch (IllegalStateException closed) {
            panel = null; // A closed world has nothing left to watch.
        }
        if (canvas != null) {
            canvas.dispose();
            canvas = null;
        }
    }

    private static boolean pressed(int key) {
        return key != Input.Keys.UNKNOWN && Gdx.input.isKeyJustPressed(key);
    }
}
