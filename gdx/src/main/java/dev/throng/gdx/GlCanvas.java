package dev.throng.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.HdpiUtils;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer.ShapeType;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.IntBuffer;

/** Draws with libGDX's own shapes and font. Each change between fills, lines and text costs a flush. */
final class GlCanvas implements Canvas {
    private final ShapeRenderer shapes = new ShapeRenderer();
    private final SpriteBatch letters = new SpriteBatch();
    private final BitmapFont font = new BitmapFont(true);
    private final Matrix4 window = new Matrix4();
    private final Color tint = new Color();
    private final IntBuffer viewport = BufferUtils.newIntBuffer(16);
    private boolean depthTest;
    private boolean blend;

    @Override
    public void begin(Camera camera) {
        Gdx.gl.glGetIntegerv(GL20.GL_VIEWPORT, viewport);
        depthTest = Gdx.gl.glIsEnabled(GL20.GL_DEPTH_TEST);
        blend = Gdx.gl.glIsEnabled(GL20.GL_BLEND);
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
        shapes.setProjectionMatrix(camera.combined);
    }

    @Override
    public void toWindow() {
        flush();
        int width = Math.max(1, Gdx.graphics.getWidth());
        int height = Math.max(1, Gdx.graphics.getHeight());
        HdpiUtils.glViewport(0, 0, width, height);
        window.setToOrtho(0, width, height, 0, -1, 1);
        shapes.setProjectionMatrix(window);
        letters.setProjectionMatrix(window);
    }

    @Override
    public void fill(float x, float y, float width, float height, int colour) {
        start(ShapeType.Filled, colour);
        shapes.rect(x, y, width, height);
    }

    @Override
    public void line(float fromX, float fromY, float toX, float toY, int colour) {
        start(ShapeType.Line, colour);
        shapes.line(fromX, fromY, toX, toY);
    }

    @Override
    public void text(String text, float x, float y, boolean alignedRight, int colour) {
        if (!letters.isDrawing()) {
            flush();
            letters.begin();
        }
        font.setColor(tint.set(colour));
        font.draw(letters, text, x, y, 0, alignedRight ? Align.right : Align.left, false);
    }

    @Override
    public void end() {
        flush();
        Gdx.gl.glViewport(viewport.get(0), viewport.get(1), viewport.get(2), viewport.get(3));
        set(GL20.GL_DEPTH_TEST, depthTest);
        set(GL20.GL_BLEND, blend);
    }

    @Override
    public void dispose() {
        shapes.dispose();
        letters.dispose();
        font.dispose();
    }

    private void start(ShapeType type, int colour) {
        if (shapes.getCurrentType() != type) {
            flush();
            Gdx.gl.glEnable(GL20.GL_BLEND);
            Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
            shapes.begin(type);
        }
        shapes.setColor(tint.set(colour));
    }

    private void flush() {
        if (shapes.isDrawing()) {
            shapes.end();
        }
        if (letters.isDrawing()) {
            letters.end();
        }
    }

    private static void set(int capability, boolean enabled) {
        if (enabled) {
            Gdx.gl.glEnable(capability);
        } else {
            Gdx.gl.glDisable(capability);
        }
    }
}
