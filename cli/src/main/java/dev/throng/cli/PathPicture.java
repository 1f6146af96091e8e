package dev.throng.cli;

import dev.throng.game.path.LandAndWater;
import dev.throng.game.path.TileMap;
import dev.throng.game.path.TilePath;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;

/** A map with paths on it. It sets pixels itself, since a Graphics2D needs native libraries that servers often lack. */
final class PathPicture {
    static final int WALL = 0x2B2F3A;
    static final int FLOOR = 0xF4F1E8;
    static final int WATER = 0xC9E2F2;

    private static final int SIDE = 1200;
    private static final int MAX_SCALE = 24;
    private static final int[] COLOURS = {0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x7A4FBF};

    private final BufferedImage image;
    private final int scale;
    private int paths;

    PathPicture(LandAndWater level) {
        TileMap map = level.land();
        scale = Math.max(1, Math.min(MAX_SCALE, SIDE / Math.max(map.width(), map.height())));
        image = new BufferedImage(map.width() * scale, map.height() * scale, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int notLand = level.water().isOpen(x / scale, y / scale) ? WATER : WALL;
                image.setRGB(x, y, map.isOpen(x / scale, y / scale) ? FLOOR : notLand);
            }
        }
    }

    /** Draws a path that was found, in the next colour, with a small square at its start and a large one at its goal. */
    void draw(TilePath path) {
        int colour = COLOURS[paths++ % COLOURS.length];
        int last = path.size() - 1;
        for (int i = 0; i < last; i++) {
            int dx = path.x(i + 1) - path.x(i);
            int dy = path.y(i + 1) - path.y(i);
            for (int along = 0; along < scale; along++) {
                square(path.x(i) * scale + dx * along, path.y(i) * scale + dy * along, Math.min(3, scale / 3), colour);
            }
        }
        square(path.x(0) * scale, path.y(0) * scale, scale / 2, colour);
        square(path.x(last) * scale, path.y(last) * scale, scale * 5 / 6, colour);
    }

    void write(OutputStream out) throws IOException {
        ImageIO.write(image, "png", out);
    }

    /** Fills a square of at least one pixel, in the middle of a tile-sized one whose corner is given. */
    private void square(int left, int top, int side, int colour) {
        int from = (scale - Math.max(1, side)) / 2;
        int to = from + Math.max(1, side);
        for (int y = from; y < to; y++) {
            for (int x = from; x < to; x++) {
                image.setRGB(left + x, top + y, colour);
            }
        }
    }
}
