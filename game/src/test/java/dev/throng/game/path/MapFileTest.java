package dev.throng.game.path;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.throng.game.path.ScenarioFile.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapFileTest {
    private static final String MAP = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
    private static final String SCENARIO = "version 1\n0\tmy level.map\t4\t2\t0\t0\t2\t1\t2.5\n3 a 4 2 3 1 1 0 0\n";

    @Test
    void aMapReadsTheSameHoweverItWasSaved() throws IOException {
        for (byte[] file : savedForms(MAP)) {
            TileMap map = MapFile.read(new ByteArrayInputStream(file), "a.map");
            StringBuilder costs = new StringBuilder(map.width() + " ");
            for (int cell = 0; cell < map.cellCount(); cell++) {
                costs.append(map.cost(map.x(cell), map.y(cell)));
            }
            assertThat(costs).hasToString("4 11100001");
        }
    }

    @Test
    void aScenarioReadsTheSameHoweverItWasSaved() throws IOException {
        for (byte[] file : savedForms(SCENARIO)) {
            assertThat(ScenarioFile.read(new ByteArrayInputStream(file), "a.scen", new TileMap(4, 2)))
                    .containsExactly(new Problem(0, 0, 2, 1, 2.5), new Problem(3, 1, 1, 0, 0));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            octile   | hex            | 1 | expected "type octile", but found "type hex"
            height 2 | height 4097    | 2 | from 1 to 4096, but is "4097"
            height 2 | height 0       | 2 | but is "0"
            width 4  | width 99999999999999999999 | 3 | the width must be
            width 4  | height 2       | 3 | expected "width" and a number
            map      | ....           | 4 | expected "map"
            .GS@     | .GS            | 5 | has 3 tiles, but the width is 4
            OTW.     | OTW..          | 6 | has 5 tiles
            OTW.     | OT#.           | 6 | "#" in column 3 is not a tile
            height 2 | height 3       | 7 | row 3 of 3, but found the end of the file
            height 2 | height 1       | 6 | more rows than the height, 1
            """)
    void aBrokenMapIsRefusedWithItsLine(String good, String bad, int line, String message) {
        for (String end : List.of("\n", "\r\n")) {
            assertThatExceptionOfType(MapFormatException.class)
                    .isThrownBy(() -> MapFile.read(stream(MAP.replace(good, bad).replace("\n", end)), "a.map"))
                    .withMessageStartingWith("a.map, line " + line + ": ")
                    .withMessageContaining(message)
                    .returns(line, MapFormatException::line);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version 1 | type octile | 1 | expected "version 1"
            3 a       | 3           | 3 | but found 8
            a 4 2     | a 2 4       | 3 | for a map of 2 x 4, but this one is 4 x 2
            2 3 1     | 2 4 1       | 3 | start's x must be a whole number from 0 to 3
            1 0 0     | 1 -1 0      | 3 | goal's y
            2.5       | far         | 2 | a length
            """)
    void aBrokenScenarioIsRefusedWithItsLine(String good, String bad, int line, String message) {
        assertThatExceptionOfType(MapFormatException.class)
                .isThrownBy(() -> ScenarioFile.read(stream(SCENARIO.replace(good, bad)), "s", new TileMap(4, 2)))
                .withMessageContaining(message)
                .returns(line, MapFormatException::line);
    }

    @Test
    void anEmptyFileAndAHugeLineAreRefusedAtOnce() throws IOException {
        InputStream huge = stream(".".repeat(1_000_000));
        for (InputStream in : List.of(stream(""), huge)) {
            assertThatExceptionOfType(MapFormatException.class)
                    .isThrownBy(() -> MapFile.read(in, "a.map"))
                    .returns(1, MapFormatException::line);
        }
        assertThat(huge.available()).isGreaterThan(900_000);
    }

    @Test
    void theWidestMapIsRead() throws IOException {
        String text = "type octile\nwidth 4096\nheight 1\nmap\n" + ".".repeat(4096);
        assertThat(MapFile.read(stream(text), "a.map").openCount()).isEqualTo(4096);
    }

    private static List<byte[]> savedForms(String text) {
        String marked = "\uFEFF" + text.replace("\n", "\r\n");
        Stream<String> forms = Stream.of(
                text,
                marked,
                text.replace('\n', '\r'),
                text.toUpperCase(Locale.ROOT),
                text.strip(),
                text.replace("2.5", "2,5").replace("version 1", "version 1,0"),
                "\n" + text + "\n \n\n",
                text.replace(" ", " \t").replace("\n", " \n"));
        return Stream.concat(
                        forms.map(form -> form.getBytes(UTF_8)),
                        Stream.of(marked.getBytes(UTF_16LE), marked.getBytes(UTF_16BE)))
                .toList();
    }

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}
