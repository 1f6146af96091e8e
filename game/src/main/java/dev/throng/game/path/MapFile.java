package dev.throng.game.path;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Reads levels in the {@code .map} format of the Moving AI Lab's grid benchmarks.
 *
 * <pre>
 * type octile
 * height 2
 * width 5
 * map
 * ..T..
 * .....
 * </pre>
 *
 * <p>The tiles {@code .}, {@code G} and {@code S} are land, {@code W} is water, and {@code @}, {@code O} and {@code T} are
 * walls. Land and water cost 1. Line ends, a byte-order mark, the header's letter case, white space around a line and
 * blank lines before or after the rows make no difference.
 */
public final class MapFile {
    private static final byte LAND = 1;
    private static final byte WATER = 2;

    private static final class Tiles {
        private final int width;
        private final int height;
        private final byte[] kinds;

        Tiles(int width, int height, byte[] kinds) {
            this.width = width;
            this.height = height;
            this.kinds = kinds;
        }

        TileMap only(byte kind) {
            byte[] costs = new byte[kinds.length];
            for (int cell = 0; cell < costs.length; cell++) {
                costs[cell] = (byte) (kinds[cell] == kind ? 1 : TileMap.WALL);
            }
            return new TileMap(width, height, costs);
        }
    }

    private MapFile() {}

    /**
     * Reads a file's land, to which water is a wall.
     *
     * @throws MapFormatException if it is malformed, or has more than {@value TileMap#MAX_SIDE} tiles a side
     */
    public static TileMap read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    /**
     * Reads a stream's land, and leaves the stream open.
     *
     * @param name what errors call the stream
     * @throws MapFormatException if it is malformed, or has more than {@value TileMap#MAX_SIDE} tiles a side
     */
    public static TileMap read(InputStream in, String name) throws IOException {
        return parse(new Lines(in, name)).only(LAND);
    }

    /** As {@link #read(Path)}, with the water too. */
    public static LandAndWater readWithWater(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return readWithWater(in, file.toString());
        }
    }

    /** As {@link #read(InputStream, String)}, with the water too. */
    public static LandAndWater readWithWater(InputStream in, String name) throws IOException {
        Tiles tiles = parse(new Lines(in, name));
        return new LandAndWater(tiles.only(LAND), tiles.only(WATER));
    }

    private static Tiles parse(Lines lines) throws IOException {
        expect(lines, "type octile");
        int width = 0;
        int height = 0;
        while (width == 0 || height == 0) {
            String line = lines.nextFilled();
            String[] words = line == null ? new String[0] : line.split("\\s+", 2);
            if (words.length == 2 && height == 0 && words[0].equalsIgnoreCase("height")) {
                height = lines.integer(words[1], "height", 1, TileMap.MAX_SIDE);
            } else if (words.length == 2 && width == 0 && words[0].equalsIgnoreCase("width")) {
                width = lines.integer(words[1], "width", 1, TileMap.MAX_SIDE);
            } else {
                throw lines.expected(height == 0 ? "\"height\" and a number" : "\"width\" and a number", line);
            }
        }
        expect(lines, "map");
        return new Tiles(width, height, readRows(lines, width, height));
    }

    private static void expect(Lines lines, String words) throws IOException {
        String line = lines.nextFilled();
        if (line == null
                || !line.replaceAll("\\s+", " ").toLowerCase(Locale.ROOT).equals(words)) {
            throw lines.expected(Lines.quote(words), line);
        }
    }

    private static byte[] readRows(Lines lines, int width, int height) throws IOException {
        byte[] kinds = new byte[width * height];
        for (int y = 0; y < height; y++) {
            String row = y == 0 ? lines.nextFilled() : lines.next();
            if (row == null) {
                throw lines.expected("row " + (y + 1) + " of " + height, null);
            }
            for (int x = 0; x < Math.min(width, row.length()); x++) {
                kinds[y * width + x] = switch (row.charAt(x)) {
                    case '.', 'G', 'S' -> LAND;
                    case 'W' -> WATER;
                    case '@', 'O', 'T' -> TileMap.WALL;
                    default ->
                        throw lines.error(Lines.quote(row.substring(x, x + 1)) + " in column " + (x + 1)
                                + " is not a tile. Use one of .GS for land, W for water or @OT for a wall.");
                };
            }
            if (row.length() != width) {
                throw lines.error("the row has " + row.length() + " tiles, but the width is " + width + ".");
            }
        }
        if (lines.nextFilled() != null) {
            throw lines.error("there are more rows than the height, " + height + ".");
        }
        return kinds;
    }
}
