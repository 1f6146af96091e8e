package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathCommandTest {
    @TempDir
    private Path folder;

    private String map;
    private String scenario;

    @BeforeEach
    void writeLevel() throws IOException {
        map = write("a.map", "type octile\nheight 3\nwidth 5\nmap\n...@.\n...@.\n.@.@.\n");
        scenario = write("a.scen", """
                version 1
                0 a.map 5 3 0 0 2 2 0
                0 a.map 5 3 0 0 4 0 0
                0 a.map 5 3 4 1 4 1 0
                0 a.map 5 3 3 0 3 0 0
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jps", "astar"})
    void printsALengthOrUnreachableForEachProblem(String search) {
        Outcome outcome = Outcome.ofThrong("path", map, scenario, "--search", search);
        assertThat(outcome.exitCode()).isZero();
        assertThat(outcome.out().lines()).containsExactly("3.41421", "unreachable", "0.00000", "unreachable");
        assertThat(outcome.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"jps", "astar"})
    void aPathStaysOnLandOrOnWater(String search) throws IOException {
        String lake = write("b.map", "type octile\nheight 3\nwidth 5\nmap\n.S.TT\nSWWW.\n..WW.\n");
        String trips = write("b.scen", """
                version 1
                0 b.map 5 3 1 1 3 2 2,41421356
                0 b.map 5 3 1 1 2 2 2
                0 b.map 5 3 0 1 1 0 2
                0 b.map 5 3 0 0 1 1 0
                0 b.map 5 3 1 1 0 0 0
                0 b.map 5 3 0 0 4 1 0
                0 b.map 5 3 3 0 4 0 0
                """);
        Path png = folder.resolve("lake.png");
        assertThat(Outcome.ofThrong("path", lake, trips, "--search", search, "--png", png.toString())
                        .out()
                        .lines())
                .containsExactly(
                        "2.41421", "2.00000", "2.00000", "unreachable", "unreachable", "unreachable", "unreachable");
        assertThat(centre(ImageIO.read(png.toFile()), 3, 1)).isEqualTo(PathPicture.WATER);
    }

    @Test
    void drawsWallsFloorAndPaths() throws IOException {
        Path png = folder.resolve("paths.png");
        assertThat(Outcome.ofThrong("path", map, scenario, "--png", png.toString())
                        .out())
                .hasLineCount(4);
        BufferedImage image = ImageIO.read(png.toFile());
        assertThat(centre(image, 3, 0)).isEqualTo(PathPicture.WALL);
        assertThat(centre(image, 0, 2)).isEqualTo(PathPicture.FLOOR);
        assertThat(centre(image, 2, 1)).isNotIn(PathPicture.WALL, PathPicture.FLOOR);
    }

    @Test
    void aMistakeGivesOneLineAndNoResults() {
        String absent = folder.resolve("absent/file").toString();
        assertMistake(scenario + ", line 1: expected \"type octile\"", "path", scenario, map);
        assertMistake(map + ", line 1: expected \"version 1\"", "path", map, map);
        assertMistake("Cannot read the scenario " + absent, "path", map, absent);
        assertMistake("Cannot write the picture " + absent, "path", map, scenario, "--png", absent);
    }

    private static void assertMistake(String message, String... arguments) {
        Outcome outcome = Outcome.ofThrong(arguments);
        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).hasLineCount(1).contains(message);
    }

    private static int centre(BufferedImage image, int x, int y) {
        int scale = image.getWidth() / 5;
        return image.getRGB(x * scale + scale / 2, y * scale + scale / 2) & 0xFFFFFF;
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }
}
