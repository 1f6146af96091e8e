package dev.throng.experiments;

import dev.throng.experiments.file.CellType;
import dev.throng.experiments.file.Heading;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A sweep's runs and columns. A row starts with the cells that say which run it is, and ends with its error, if any. */
final class SweepGrid {
    final List<Heading> headings;

    /** By key, with the last parameter changing fastest, and the seed faster still. */
    final Map<List<String>, SweepRun> runs = new LinkedHashMap<>();

    private final long ticks;
    private final int keyCells;

    SweepGrid(Sweep sweep) {
        ticks = sweep.ticks;
        List<Heading> all = new ArrayList<>();
        sweep.parameters.forEach((name, values) -> all.add(new Heading(
                name, values.stream().map(CellType::of).reduce(CellType::with).orElseThrow())));
        all.add(new Heading("seed", CellType.INTEGER));
        all.add(new Heading("ticks", CellType.INTEGER));
        keyCells = all.size();
        if (sweep.until != null) {
            all.add(new Heading("ended", CellType.INTEGER));
        }
        sweep.measures.forEach(measure -> all.add(measure.heading));
        all.add(new Heading("error", CellType.TEXT));
        headings = Heading.distinct(all);

        double count = sweep.parameters.values().stream()
                .mapToDouble(List::size)
                .reduce(sweep.seeds.size(), (product, size) -> product * size);
        Sweep.require(
                count <= Sweep.MAX_RUNS, "can have " + Sweep.MAX_RUNS + " runs, not " + (long) count + ". Split it");
        addRuns(List.copyOf(sweep.parameters.entrySet()), new LinkedHashMap<>(), sweep.seeds);
    }

    private void addRuns(List<Map.Entry<String, List<?>>> parameters, Map<String, Object> chosen, List<Long> seeds) {
        if (chosen.size() == parameters.size()) {
            for (long seed : seeds) {
                SweepRun run = new SweepRun(chosen, seed);
                if (runs.put(keyOf(startOfRow(run)), run) != null) {
                    throw new IllegalArgumentException("A sweep has the run " + run + " twice. Give each value once.");
                }
            }
            return;
        }
        Map.Entry<String, List<?>> next = parameters.get(chosen.size());
        for (Object value : next.getValue()) {
            Map<String, Object> more = new LinkedHashMap<>(chosen);
            more.put(next.getKey(), value);
            addRuns(parameters, more, seeds);
        }
    }

    List<String> startOfRow(SweepRun run) {
        List<String> row = new ArrayList<>();
        run.values.values().forEach(value -> row.add(CellType.cell(value)));
        row.add(Long.toString(run.seed()));
        row.add(Long.toString(ticks));
        return row;
    }

    List<String> keyOf(List<String> row) {
        return IntStream.range(0, keyCells)
                .mapToObj(i -> headings.get(i).type().normalise(row.get(i)))
                .toList();
    }

    List<String> rowOfFailure(SweepRun run, Throwable cause) {
        List<String> row = startOfRow(run);
        while (row.size() < headings.size() - 1) {
            row.add("");
        }
        row.add(cause.toString().replaceAll("\\R+", " "));
        return row;
    }

    static boolean hasFailed(List<String> row) {
        return !row.get(row.size() - 1).isEmpty();
    }
}
