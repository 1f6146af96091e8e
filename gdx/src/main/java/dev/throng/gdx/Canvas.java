package dev.throng.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.utils.Disposable;

/** All that the overlay asks of OpenGL. Colours are RGBA8888. */
interface Canvas extends Disposable {
    /** Starts drawing in a camera's units. */
    void begin(Camera camera);

    /** Goes on in the window's pixels, with the origin at the top left. */
    void toWindow();

    void fill(float x, float y, float width, float height, int colour);

    void line(float fromX, float fromY, float toX, float toY, int colour);

    /** Writes one line below y, in the window. It starts at x, or if it is aligned right ends there. */
    void text(String text, float x, float y, boolean alignedRight, int colour);

    /** Finishes, and leaves the viewport and the depth test as they were. */
    void end();
}
