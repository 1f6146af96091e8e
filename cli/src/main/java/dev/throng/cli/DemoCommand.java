package dev.throng.cli;

import dev.throng.anthill.Ant_;
import dev.throng.anthill.Colony;
import dev.throng.anthill.Picture;
import dev.throng.anthill.Tally_;
import dev.throng.game.path.MapFile;
import dev.throng.game.path.TileMap;
import dev.throng.spatial.Kernel;
import dev.throng.world.World;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs the ant colony, and reports on it. */
@Command(
        name = "demo",
        header = "Run the ant colony.",
        description = "The same map, ants, seed and ticks give the same hash with any kernel, JDK and workers.",
        sortOptions = false)
final class DemoCommand implements Runnable {
    private static final int MOST_ANTS = 100_000_000;
    private static final int MOST_WORKERS = 256;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Option(names = "--ants", paramLabel = "N", description = "The population (default: ${DEFAULT-VALUE}).")
    private int ants = 200_000;

    @Option(names = "--ticks", paramLabel = "N", description = "Ticks of 1/60 s to run (default: ${DEFAULT-VALUE}).")
    private long ticks = 600;

    @Option(names = "--seed", paramLabel = "S", description = "Any whole number (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Option(
            names = "--map",
            paramLabel = "FILE",
            description = "A level in the Moving AI Lab's .map format (default: a cave made from the seed).")
    private @Nullable Path map;

    @Option(
            names = "--kernel",
            paramLabel = "auto|scalar|vector",
            description = "The spatial kernel (default: auto). Vector needs JDK 21 or later.")
    private Kernel kernel = Kernel.AUTO;

    @Option(names = "--workers", paramLabel = "N", description = "Threads for parallel systems (default: the cores).")
    private int workers = Math.min(MOST_WORKERS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--png", paramLabel = "FILE", description = "Draw the colony after its last tick.")
    private @Nullable Path png;

    @Option(names = "--json", description = "Print the report as one JSON object.")
    private boolean json;

    @Override
    public void run() {
        checkOptions();
        Colony colony = colony();
        if (png != null) {
            checkWritable(png);
        }
        try (World world = colony.builder().kernel(kernel).workers(workers).build()) {
            DemoReport report = DemoReport.of(world, simulate(world));
            if (png != null) {
                write(Picture.of(colony, world), png);
            }
            PrintWriter out = spec.commandLine().getOut();
            out.println(json ? report.toJson() : report.toText());
            out.flush();
        }
    }

    private void checkOptions() {
        checkRange("--ants", ants, 0, MOST_ANTS);
        checkRange("--ticks", ticks, 0, Integer.MAX_VALUE);
        checkRange("--workers", workers, 1, MOST_WORKERS);
        if (!kernel.isAvailable()) {
            throw new UserMistakeException(
                    "The vector kernel needs JDK 21 or later with jdk.incubator.vector, and this " + "is JDK "
                            + Runtime.version().feature() + " without it. Use --kernel auto, or another JDK.");
        }
    }

    private static void checkRange(String option, long value, long least, long most) {
        if (value < least || value > most) {
            throw new UserMistakeException(
                    option + " must be from " + least + " to " + most + ", but is " + value + ".");
        }
    }

    private Colony colony() {
        if (map == null) {
            return new Colony(Colony.cave(seed), ants, seed);
        }
        TileMap level = InputFile.read("map", map, MapFile::read);
        if (level.openCount() == 0) {
            throw new UserMistakeException("The map " + map + " is all wall. Ants need at least one open tile.");
        }
        return new Colony(level, ants, seed);
    }

    /** Runs the ticks, and measures the second half, by when the JIT has done its work and the buffers have grown. */
    private TickMeter simulate(World world) {
        TickMeter meter = new TickMeter();
        long halfway = (world.time().tick() + ticks) / 2;
        try (ProgressLine progress = new ProgressLine(spec.commandLine().getErr())) {
            while (world.time().tick() < ticks) {
                if (world.time().tick() < halfway) {
                    world.tick(Colony.STEP);
                } else {
                    meter.start();
                    world.tick(Colony.STEP);
                    meter.stop();
                }
                if (progress.isDue()) {
                    progress.show("tick " + world.time().tick() + " of " + ticks + ": " + world.count(Ant_.TYPE)
                            + " ants, " + Tally_.in(world).delivered() + " crumbs delivered");
                }
            }
        }
        return meter;
    }

    /** Reports a bad name before the run and not after it. A picture that is there already stays until then. */
    private static void checkWritable(Path file) {
        try {
            if (Files.isRegularFile(file) || Files.isDirectory(file)) {
                Files.newOutputStream(file, StandardOpenOption.APPEND).close();
            } else if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                Files.delete(Files.createFile(file));
            }
        } catch (IOException e) {
            throw UserMistakeException.cannot("write the picture", file, e);
        }
    }

    private static void write(BufferedImage picture, Path file) {
        try (OutputStream out = Files.newOutputStream(file)) {
            ImageIO.write(picture, "png", out);
        } catch (IOException e) {
            throw UserMistakeException.cannot("write the picture", file, e);
        }
    }
}
