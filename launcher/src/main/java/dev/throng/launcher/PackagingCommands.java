package dev.throng.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** {@code throng install} and {@code throng archive}. */
final class PackagingCommands {
    private static final String INSTALL_HELP = """
            Usage: throng install [--no-javadoc] [DIR]
            Build the libraries with their sources, their Javadoc and the BOM, and put them
            in your local Maven repository.
              DIR            Write a Maven repository in this folder instead.
              --no-javadoc   Leave out the Javadoc, which is slow to build.
            """;
    private static final String ARCHIVE_HELP = """
            Usage: throng archive [DIR]
            Write the throng command as a .tar.gz and a .zip, in DIR or the current folder.
            Unpacked, it needs only Java 17 or later.
            """;

    private PackagingCommands() {}

    static void install(Checkout checkout, List<String> words) throws IOException, InterruptedException {
        CommandArguments arguments = CommandArguments.read("install", words, Set.of("--no-javadoc"), INSTALL_HELP);
        String javadoc = "-Dmaven.javadoc.skip=" + arguments.flags().contains("--no-javadoc");
        Optional<Path> folder =
                arguments.operand().isEmpty() ? Optional.empty() : Optional.of(FileTrees.writable(arguments.operand()));
        ReleaseBuild build = ReleaseBuild.begin(checkout);
        Messages.say("Building the libraries with JDK " + checkout.jdk().feature() + ".");
        if (folder.isPresent()) {
            build.publish(folder.get(), javadoc);
        } else {
            build.run(build.published(), javadoc, "install");
        }
        Messages.say("Installed in " + folder.map(Path::toString).orElse("the local Maven repository") + ".");
        if (!checkout.jdk().hasVectors()) {
            Messages.say("throng-simd was left out: building it takes JDK " + Jdk.FIRST_WITH_VECTORS + " or later.");
        }
    }

    static void archive(Checkout checkout, List<String> words) throws IOException, InterruptedException {
        String operand =
                CommandArguments.read("archive", words, Set.of(), ARCHIVE_HELP).operand();
        Path folder = FileTrees.writable(operand.isEmpty() ? "." : operand);
        ReleaseBuild build = ReleaseBuild.begin(checkout);
        Messages.say("Building the archives with JDK " + checkout.jdk().feature() + ".");
        build.run(List.of("distribution"), "-Dmaven.javadoc.skip", "-Dmaven.source.skip", "package");
        for (String format : List.of(".tar.gz", ".zip")) {
            String name = "throng-" + checkout.version() + format;
            FileTrees.copy(build.output("distribution"), folder, name);
            System.out.println(folder.resolve(name));
        }
    }
}
