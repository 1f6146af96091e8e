package dev.throng.gdx;

import com.badlogic.gdx.graphics.Camera;
import java.util.ArrayList;
import java.util.List;

/** Keeps what the last frame drew: its text, and its shapes in the camera's units. */
final class Recording implements Canvas {
    /** A rectangle's corners, or a line's ends. */
    record Mark(float fromX, float fromY, float toX, float toY, int colour) {}

    final List<Mark> fills = new ArrayList<>();
    final List<Mark> lines = new ArrayList<>();
    final List<String> texts = new ArrayList<>();
    int frames;
    boolean disposed;
    private boolean inWindow;

    @Override
    public void begin(Camera camera) {
        fills.clear();
        lines.clear();
        texts.clear();
        inWindow = false;
    }

    @Override
    public void toWindow() {
        inWindow = true;
    }

    @Override
    public void fill(float x, float y, float width, float height, int colour) {
        if (!inWindow) {
            fills.add(new Mark(x, y, x + width, y + height, colour));
        }
    }

    @Override
    public void line(float fromX, float fromY, float toX, float toY, int colour) {
        lines.add(new Mark(fromX, fromY, toX, toY, colour));
    }

    @Override
    public void text(String text, float x, float y, boolean alignedRight, int colour) {
        texts.add(text);
    }

    @Override
    public void end() {
        frames++;
    }

    @Override
    public void dispose() {
        disposed = true;
    }
}
