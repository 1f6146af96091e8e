package dev.throng.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The sources, and the JDKs to build them with.
 *
 * @param oldestJdk a JDK 17, if there is one and {@code jdk} is newer
 */
record Checkout(Path root, Jdk jdk, Optional<Jdk> oldestJdk) {
    /** Returns the folder for all that the launcher writes. */
    Path cache() {
        return root.resolve(".build");
    }

    String version() throws IOException {
        return matches(root.resolve("pom.xml"), "^  <version>(.*)</version>$").get(0);
    }

    /** Returns the folders of the libraries in some sources, as far as the JDK can build them. */
    List<String> libraries(Path sources) throws IOException {
        return FileTrees.list(sources).stream()
                .filter(folder -> Files.exists(descriptor(folder)))
                .map(folder -> folder.getFileName().toString())
                .filter(name -> jdk.hasVectors() || !name.equals("simd"))
                .toList();
    }

    static Path descriptor(Path library) {
        return library.resolve("src/main/java/module-info.java");
    }

    /** Returns the first group of each match in a file. */
    static List<String> matches(Path file, String pattern) throws IOException {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    Subprocess maven(Jdk on, Object... arguments) {
        return new Subprocess(Subprocess.script(root, "mvnw"), "--batch-mode", "--no-transfer-progress")
                .add(arguments)
                .in(root)
                .with("JAVA_HOME", on.home());
    }

    /** Returns Maven, set to build some modules and what they need in a scratch folder, with no tests. */
    Subprocess build(Path scratch, List<String> modules) {
        return maven(
                jdk,
                "--quiet",
                "--projects",
                String.join(",", modules),
                "--also-make",
                "-Dmaven.test.skip",
                "-Dlauncher.directory=" + scratch);
    }

    Path launcher() {
        return Subprocess.script(root, "throng");
    }

    /** Waits until no other process is at some kind of work, and returns an empty folder for it. Both last until the end. */
    Path begin(String work) throws IOException, InterruptedException {
        Path lock = FileTrees.writable(cache().toString(), "Use a checkout").resolve(work + ".lock");
        FileChannel channel = FileChannel.open(lock, CREATE, WRITE);
        Cleanup.add(channel::close);
        for (boolean told = false; !tryLock(channel); Thread.sleep(200)) {
            String holder = Files.readString(lock);
            if (!told && !holder.isEmpty()) {
                Messages.say("Waiting for the " + work + " that process " + holder + " is running.");
                told = true;
            }
        }
        channel.truncate(0)
                .write(UTF_8.encode(Long.toString(ProcessHandle.current().pid())));

        for (Path abandoned : FileTrees.list(cache())) {
            if (abandoned.getFileName().toString().startsWith(work + "-scratch.")) {
                FileTrees.delete(abandoned);
            }
        }
        Path scratch = Files.createTempDirectory(cache(), work + "-scratch.");
        Cleanup.add(() -> FileTrees.delete(scratch));
        return scratch;
    }

    private static boolean tryLock(FileChannel channel) {
        try {
            // A byte beyond the holder's process id, which Windows would otherwise keep others from reading.
            return channel.tryLock(1 << 10, 1, false) != null;
        } catch (IOException noLocksOnThisFileSystem) {
            return true;
        }
    }
}
