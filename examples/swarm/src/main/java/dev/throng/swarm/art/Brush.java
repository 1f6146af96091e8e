package dev.throng.swarm.art;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import dev.throng.swarm.rules.Kind;

/** Paints every picture into one texture, and then draws them through one batch. */
public final class Brush implements Disposable {
    public static final int GLOW = 2 * Kind.values().length;
    public static final int RING = GLOW + 1;
    private static final int SOLID = GLOW + 2;
    private static final int FIRST_LETTER = GLOW + 3;
    private static final int COLUMNS = 16;
    private static final int ROWS = 8;
    private static final float ADVANCE = 0.62f;

    public final SpriteBatch batch = new SpriteBatch(8000);
    private final Texture atlas;
    private final float[] quad = new float[20];

    public Brush() {
        Pixmap sheet = new Pixmap(COLUMNS * Painter.SIDE, ROWS * Painter.SIDE, Pixmap.Format.RGBA8888);
        sheet.setBlending(Pixmap.Blending.None);
        Painter painter = new Painter();
        for (int picture = 0; picture < FIRST_LETTER + Letters.ALPHABET.length(); picture++) {
            paint(painter, picture);
            painter.moveTo(sheet, picture % COLUMNS * Painter.SIDE, picture / COLUMNS * Painter.SIDE);
        }
        atlas = new Texture(sheet, true);
        atlas.setFilter(Texture.TextureFilter.MipMapLinearNearest, Texture.TextureFilter.Linear);
        sheet.dispose();
        batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
    }

    private static void paint(Painter painter, int picture) {
        if (picture < GLOW) {
            Figures.paint(painter, Kind.values()[picture / 2], picture % 2 * 2 - 1);
        } else if (picture == GLOW) {
            painter.glow(0, 0, 0.98f, 0.98f, 0xffffffff);
        } else if (picture == RING) {
            painter.fill((x, y) -> Math.abs(Vector2.len(x, y) - 0.8f) - 0.06f, 0xffffffff);
        } else if (picture == SOLID) {
            painter.fill((x, y) -> Vector2.len(x, y) - 0.7f, 0xffffffff);
        } else {
            Letters.paint(painter, picture - FIRST_LETTER);
        }
    }

    /** Returns one of a kind's two pictures, by the lowest bit of the frame. */
    public static int pictureOf(Kind kind, int frame) {
        return 2 * kind.ordinal() + (frame & 1);
    }

    /** Sets the colour of what follows, from RGB888. */
    public void tint(int rgb, float strength) {
        float scale = strength / 255;
        batch.setColor((rgb >> 16) * scale, (rgb >> 8 & 255) * scale, (rgb & 255) * scale, strength);
    }

    /** Draws a picture upright about a point. */
    public void draw(int picture, float x, float y, float half) {
        draw(picture, x, y, half, 0);
    }

    /** Draws a picture about a point, with the vector that leads to the middle of its right side. */
    public void draw(int picture, float x, float y, float rightX, float rightY) {
        for (int corner = 0; corner < 4; corner++) {
            int right = corner < 2 ? -1 : 1;
            int up = corner == 1 || corner == 2 ? 1 : -1;
            quad[5 * corner] = x + right * rightX - up * rightY;
            quad[5 * corner + 1] = y + right * rightY + up * rightX;
            quad[5 * corner + 2] = batch.getPackedColor();
            quad[5 * corner + 3] = (picture % COLUMNS + 0.5f + 0.5f * right) / COLUMNS;
            quad[5 * corner + 4] = (picture / COLUMNS + 0.5f + 0.5f * up) / ROWS;
        }
        batch.draw(atlas, quad, 0, quad.length);
    }

    public void rectangle(float x, float y, float width, float height) {
        float u = (SOLID % COLUMNS + 0.5f) / COLUMNS;
        float v = (SOLID / COLUMNS + 0.5f) / ROWS;
        batch.draw(atlas, x, y, width, height, u, v, u, v);
    }

    /** Writes capitals with a shadow. At an alignment of 0 they start at x, at 0.5 are centred on it, and at 1 end there. */
    public void write(String text, float x, float y, float size, float alignment) {
        float colour = batch.getPackedColor();
        float left = x + (0.5f - alignment * text.length()) * ADVANCE * size;
        for (int i = 0; i < text.length(); i++) {
            int letter = Letters.ALPHABET.indexOf(text.charAt(i));
            if (letter >= 0) {
                batch.setColor(Color.BLACK);
                draw(FIRST_LETTER + letter, left + i * ADVANCE * size + 1, y - 1.5f, size / 2);
                batch.setPackedColor(colour);
                draw(FIRST_LETTER + letter, left + i * ADVANCE * size, y, size / 2);
            }
        }
    }

    @Override
    public void dispose() {
        atlas.dispose();
        batch.dispose();
    }
}
