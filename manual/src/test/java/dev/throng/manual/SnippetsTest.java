package dev.throng.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every Java snippet of the manual compiles and runs. {@code -Dthrong.page=systems} keeps to one page. */
class SnippetsTest {
    @TestFactory
    Stream<DynamicTest> everyPageRuns(@TempDir Path folder) throws Exception {
        String wanted = System.getProperty("throng.page", ".*");
        List<Program> programs = Page.all().stream()
                .filter(page ->
                        page.name().matches(wanted) && !page.blocks("java").isEmpty())
                .map(page -> Program.of(page, Preamble.of(page)))
                .toList();
        assertThat(programs).isNotEmpty();
        return Trial.of(programs, folder).entrySet().stream()
                .map(result -> dynamicTest(result.getKey().page().toString(), () -> {
                    if (!result.getValue().isEmpty()) {
                        throw new AssertionError(String.join("\n", result.getValue()));
                    }
                }));
    }

    @Test
    void noJavaHidesInABlockWithNoLanguage() {
        assertThat(Page.all().stream()
                        .flatMap(page -> page.blocks("").stream())
                        .filter(block -> block.text().matches("(?s).*(\\);|\\) \\{).*"))
                        .map(Snippet::place))
                .as("blocks that look like Java: name their language")
                .isEmpty();
    }

    @Test
    void everyPreambleHasItsPage() {
        assertThat(Checkout.list(Preamble.FOLDER))
                .map(file -> file.getFileName().toString())
                .isSubsetOf(
                        Page.all().stream().map(page -> page.name() + ".txt").toList());
    }

    @Test
    void faultyPagesAreCaughtAtTheirLines(@TempDir Path folder) throws Exception {
        List<Program> programs = List.of(
                program(folder, "sound", "int one = 1;\n```\n```java\nint one = 2;\nassert one == 2;"),
                program(folder, "unknown", "int one = 1;\nWorld.builder().markDirty();"),
                program(folder, "throwing", "int one = 1;\n\nassert one == 2;"),
                program(folder, "idle", "@Once void idle() {}"),
                program(folder, "lying", "System.out.println(1);\n```\n```output\n2"));
        Map<Program, List<String>> faults = Trial.of(programs, folder);
        assertThat(new ArrayList<>(faults.values()))
                .map(List::toString)
                .satisfiesExactly(
                        found -> assertThat(found).isEqualTo("[]"),
                        found -> assertThat(found).contains("unknown.md:3: ", "markDirty"),
                        found -> assertThat(found).contains("AssertionError", "throwing.md:4)"),
                        found -> assertThat(found).contains("idle.md:2: This method was never called"),
                        found -> assertThat(found).contains("lying.md:5: The page did not print this"));
    }

    private static Program program(Path folder, String name, String code) throws IOException {
        Page page = Page.read(Files.writeString(folder.resolve(name + ".md"), "```java\n" + code + "\n```\n"));
        return Program.of(page, new Preamble(folder.resolve("none")));
    }
}
