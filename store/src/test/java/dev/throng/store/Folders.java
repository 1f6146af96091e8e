package dev.throng.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What users and their tools do to folders. */
final class Folders {
    private Folders() {}

    static List<Path> walk(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.sorted().toList();
        }
    }

    static Path copy(Path from, Path to) throws IOException {
        for (Path each : walk(from)) {
            Files.copy(each, to.resolve(from.relativize(each)));
        }
        return to;
    }

    static void delete(Path folder) throws IOException {
        List<Path> all = walk(folder);
        for (int i = all.size() - 1; i >= 0; i--) {
            Files.delete(all.get(i));
        }
    }

    /** Reads every file. */
    static Map<String, String> contents(Path folder) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (Path each : walk(folder)) {
            if (Files.isRegularFile(each)) {
                contents.put(folder.relativize(each).toString(), HexFormat.of().formatHex(Files.readAllBytes(each)));
            }
        }
        return contents;
    }
}
