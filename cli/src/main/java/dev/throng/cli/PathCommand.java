package dev.throng.cli;

import dev.throng.collections.Neighbours;
import dev.throng.game.path.AStar;
import dev.throng.game.path.JumpPointSearch;
import dev.throng.game.path.LandAndWater;
import dev.throng.game.path.MapFile;
import dev.throng.game.path.Regions;
import dev.throng.game.path.ScenarioFile;
import dev.throng.game.path.ScenarioFile.Problem;
import dev.throng.game.path.TileMap;
import dev.throng.game.path.TilePath;
import dev.throng.game.path.TileSearch;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Solves the problems of a scenario file. */
@Command(
        name = "path",
        header = "Find the shortest paths of a scenario on a map.",
        description = "Prints one line for each problem: the length of its shortest path, or 'unreachable'.")
final class PathCommand extends Subcommand implements Runnable {
    enum Search {
        JPS,
        ASTAR
    }

    /** What finds paths on the land, or on the water. */
    private record Solver(Regions regions, TileSearch search) {
        boolean solve(Problem p, TilePath path) {
            return regions.connected(p.startX(), p.startY(), p.goalX(), p.goalY())
                    && search.find(p.startX(), p.startY(), p.goalX(), p.goalY(), path);
        }
    }

    @Parameters(index = "0", paramLabel = "MAP", description = "A level in the Moving AI Lab's .map format.")
    private Path mapFile = Path.of("");

    @Parameters(index = "1", paramLabel = "SCEN", description = "Its problems, in the .scen format.")
    private Path scenarioFile = Path.of("");

    @Option(names = "--png", paramLabel = "FILE", description = "Draw the paths on the map.")
    private @Nullable Path png;

    @Option(names = "--search", paramLabel = "jps|astar", description = "Jump point search (the default) or A*.")
    private Search search = Search.JPS;

    @Override
    public void run() {
        LandAndWater map = InputFile.read("map", mapFile, MapFile::readWithWater);
        List<Problem> problems = InputFile.read("scenario", scenarioFile, file -> ScenarioFile.read(file, map.land()));
        if (png == null) {
            solve(map, problems, path -> {});
            return;
        }
        // Opened first, so that a bad name is reported before any work or output.
        try (OutputStream out = Files.newOutputStream(png)) {
            PathPicture picture = new PathPicture(map);
            solve(map, problems, picture::draw);
            picture.write(out);
        } catch (IOException e) {
            throw UserMistakeException.cannot("write the picture", png, e);
        }
    }

    private Solver solverFor(TileMap map) {
        return new Solver(
                new Regions(map), search == Search.JPS ? new JumpPointSearch(map) : new AStar(map, Neighbours.EIGHT));
    }

    private void solve(LandAndWater map, List<Problem> problems, Consumer<TilePath> onFound) {
        IdentityHashMap<TileMap, Solver> solvers = new IdentityHashMap<>();
        TilePath path = new TilePath();

        for (Problem p : problems) {
            Solver solver = solvers.computeIfAbsent(map.at(p.startX(), p.startY()), this::solverFor);
            if (solver.solve(p, path)) {
                out().println(String.format(Locale.ROOT, "%.5f", path.cost()));
                onFound.accept(path);
            } else {
                out().println("unreachable");
            }
        }
        out().flush();
    }
}
