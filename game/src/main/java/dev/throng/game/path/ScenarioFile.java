package dev.throng.game.path;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads problems in the {@code .scen} format of the Moving AI Lab's grid benchmarks: a {@code version} line, and then a
 * line for each problem. Its fields, between tabs or spaces, are the bucket, the map's name, width and height, the start's
 * x and y, the goal's x and y, and the length, with a decimal point or comma. It is as lenient as {@link MapFile}.
 */
public final class ScenarioFile {
    /**
     * One line: a start and a goal.
     *
     * @param startX the column of the start
     * @param startY the row of the start
     * @param goalX the column of the goal
     * @param goalY the row of the goal
     * @param length the length that the file gives for the shortest path
     */
    public record Problem(int startX, int startY, int goalX, int goalY, double length) {}

    private static final Pattern VERSION = Pattern.compile("(?i)version(\\s+[0-9.,]+)?");
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final int FIELDS = 9;

    private ScenarioFile() {}

    /**
     * Reads the problems for a map from a file.
     *
     * @throws MapFormatException if it is malformed, or a problem does not fit the map
     */
    public static List<Problem> read(Path file, TileMap map) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), map);
        }
    }

    /**
     * Reads the problems for a map from a stream, and leaves the stream open.
     *
     * @param name what errors call the stream
     * @throws MapFormatException if it is malformed, or a problem does not fit the map
     */
    public static List<Problem> read(InputStream in, String name, TileMap map) throws IOException {
        Lines lines = new Lines(in, name);
        String version = lines.nextFilled();
        if (version == null || !VERSION.matcher(version).matches()) {
            throw lines.expected("\"version 1\"", version);
        }
        List<Problem> problems = new ArrayList<>();
        for (String line = lines.nextFilled(); line != null; line = lines.nextFilled()) {
            problems.add(parse(lines, SPACE.split(line, -1), map));
        }
        return List.copyOf(problems);
    }

    private static Problem parse(Lines lines, String[] fields, TileMap map) throws MapFormatException {
        if (fields.length < FIELDS) {
            throw lines.error("expected " + FIELDS + " fields between tabs or spaces (bucket, map, width, height,"
                    + " start x, start y, goal x, goal y, length), but found " + fields.length + ".");
        }
        lines.integer(fields[0], "bucket", 0, Integer.MAX_VALUE);
        // The map's name may hold spaces, so the numbers after it are counted from the end.
        int at = fields.length - 7;
        int width = lines.integer(fields[at], "width", 1, TileMap.MAX_SIDE);
        int height = lines.integer(fields[at + 1], "height", 1, TileMap.MAX_SIDE);
        if (width != map.width() || height != map.height()) {
            throw lines.error("the problem is for a map of " + width + " x " + height + ", but this one is "
                    + map.width() + " x " + map.height() + ".");
        }
        return new Problem(
                lines.integer(fields[at + 2], "start's x", 0, width - 1),
                lines.integer(fields[at + 3], "start's y", 0, height - 1),
                lines.integer(fields[at + 4], "goal's x", 0, width - 1),
                lines.integer(fields[at + 5], "goal's y", 0, height - 1),
                length(lines, fields[at + 6]));
    }

    private static double length(Lines lines, String field) throws MapFormatException {
        try {
            return Double.parseDouble(field.replace(',', '.'));
        } catch (NumberFormatException e) {
            throw lines.expected("a length such as 3.41421", field);
        }
    }
}
