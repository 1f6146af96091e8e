package dev.throng.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** {@code throng compare-api}. */
final class CompareApiCommand {
    private static final String HELP = """
            Usage: throng compare-api COMMIT
            Build the libraries as they were at a commit or tag, and as they are now, and
            list with japicmp how their exported packages differ. A change that breaks
            compiled programs is marked with '!', and makes the exit code 1.
            """;
    private static final List<String> JARS_ONLY = List.of("-Dmaven.javadoc.skip", "-Dmaven.source.skip");

    private final Checkout checkout;
    private final ReleaseBuild build;
    private final Path oldSources;
    private final Path oldJars;

    private CompareApiCommand(Checkout checkout) throws IOException, InterruptedException {
        this.checkout = checkout;
        build = ReleaseBuild.begin(checkout);
        oldSources = Files.createDirectory(build.scratch().resolve("old"));
        oldJars = Files.createDirectory(build.scratch().resolve("baseline"));
    }

    static void run(Checkout checkout, List<String> words) throws IOException, InterruptedException {
        String commit =
                CommandArguments.read("compare-api", words, Set.of(), HELP).operand();
        if (commit.isEmpty()) {
            throw CommandArguments.mistake("compare-api", "Name the commit or tag to compare with.");
        }
        CompareApiCommand command = new CompareApiCommand(checkout);
        command.unpack(commit);
        Messages.say("Building the libraries at " + commit + ", and as they are now.");
        command.buildOldJars();
        List<String> broken = command.compare();
        if (!broken.isEmpty()) {
            throw CommandExit.failure("Programs compiled against " + commit + " would break on: throng-"
                    + String.join(" throng-", broken) + ".");
        }
    }

    private void unpack(String commit) throws IOException, InterruptedException {
        Path zip = build.scratch().resolve("old.zip");
        Subprocess git = new Subprocess("git", "-C", checkout.root(), "archive", "-o", zip, commit + "^{commit}");
        if (git.logTo(build.scratch().resolve("log")).exitCode() != 0) {
            throw CommandExit.refusal("This checkout has no commit or tag '" + commit + "'.");
        }
        new Subprocess(checkout.jdk().tool("jar"), "xf", zip).in(oldSources).run();
        if (!Files.exists(oldSources.resolve("bom/pom.xml"))) {
            throw CommandExit.refusal("'" + commit + "' is older than the first release. Name a later commit.");
        }
    }

    private void buildOldJars() throws IOException, InterruptedException {
        List<String> libraries = checkout.libraries(oldSources);
        // Older sources would copy their dependencies too.
        build.run(libraries, "--file", oldSources.resolve("pom.xml"), JARS_ONLY, "-Dmdep.skip", "package");
        for (String library : libraries) {
            Path jar = FileTrees.list(build.output(library), ".jar").get(0);
            Files.move(jar, oldJars.resolve("throng-" + library + ".jar"));
            FileTrees.delete(build.output(library));
        }
    }

    /** Prints the differences, and returns the libraries that would break a program. */
    private List<String> compare() throws IOException, InterruptedException {
        List<String> libraries = checkout.libraries(checkout.root());
        for (String library : libraries) {
            Path jar = oldJars.resolve("throng-" + library + ".jar");
            if (!Files.exists(jar)) { // A new library is compared with nothing.
                new Subprocess(checkout.jdk().tool("jar"), "cf", jar, "-C", checkout.root(), "LICENSE").run();
            }
        }
        build.run(libraries, "-Papi", "-Dapi.baseline=" + oldJars, "-Dapi.packages=" + exports(), JARS_ONLY, "verify");

        List<String> broken = new ArrayList<>(checkout.libraries(oldSources));
        broken.removeAll(libraries);
        for (String library : libraries) {
            Path report = build.output(library).resolve("japicmp/api.diff");
            System.out.println("throng-" + library + ":");
            Checkout.matches(report, "^(\\h*([-+*=]{3}|No changes).*)").forEach(System.out::println);
            if (!Checkout.matches(report, "^\\h*([-+*=]{3})!").isEmpty()) {
                broken.add(library);
            }
        }
        return broken;
    }

    private String exports() throws IOException {
        Set<String> packages = new TreeSet<>();
        for (Path sources : List.of(oldSources, checkout.root())) {
            for (String library : checkout.libraries(sources)) {
                packages.addAll(
                        Checkout.matches(Checkout.descriptor(sources.resolve(library)), "^ *exports ([a-z.]*);"));
            }
        }
        return String.join(",", packages);
    }
}
