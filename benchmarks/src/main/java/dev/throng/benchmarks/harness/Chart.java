package dev.throng.benchmarks.harness;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws rows as an SVG chart: a bar from 1 to each ratio on a logarithmic scale, and a mark at its target. */
public final class Chart {
    private static final int WIDTH = 900;
    private static final int LEFT = 330;
    private static final int RIGHT = 90;
    private static final int TOP = 56;
    private static final int ROW = 18;
    private static final double LEAST = 0.2;
    private static final double MOST = 100;
    private static final String MET = "#0072b2";
    private static final String MISSED = "#d55e00";

    private final StringBuilder svg = new StringBuilder();

    private Chart() {}

    /** The suites come in the map's order. */
    public static String of(String title, Map<String, List<Row>> suites) {
        return new Chart().draw(title, suites);
    }

    private String draw(String title, Map<String, List<Row>> suites) {
        int height = TOP
                + ROW
                        * suites.values().stream()
                                .mapToInt(rows -> rows.size() + 1)
                                .sum()
                + ROW / 2;
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' font-family='sans-serif' font-size='12'>",
                WIDTH, height);
        add("<rect width='%d' height='%d' fill='white'/>", WIDTH, height);
        text(8, 20, "font-size='14'", title + ": the baseline's cost over Throng's. A black mark is the target.");
        for (double ratio : List.of(LEAST, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, MOST)) {
            add("<path d='M%.1f %dV%d' stroke='%s'/>", x(ratio), TOP - 6, height, ratio == 1 ? "#555" : "#ddd");
            text(x(ratio), TOP - 12, "text-anchor='middle'", Report.figure(ratio) + "×");
        }
        int y = TOP;
        for (Map.Entry<String, List<Row>> suite : suites.entrySet()) {
            text(8, y + 13, "font-weight='bold'", suite.getKey());
            y += ROW;
            for (Row row : suite.getValue()) {
                bar(row, y);
                y += ROW;
            }
        }
        add("</svg>");
        return svg.toString();
    }

    private void bar(Row row, int y) {
        double ratio = row.worst().ratio();
        text(20, y + 13, "", row.workload());
        text(150, y + 13, "fill='#666'", row.worst().best().contender());
        add(
                "<rect x='%.1f' y='%d' width='%.1f' height='12' fill='%s'/>",
                Math.min(x(1), x(ratio)), y + 3, Math.max(1, Math.abs(x(ratio) - x(1))), row.met() ? MET : MISSED);
        add("<path d='M%.1f %dv16' stroke='black' stroke-width='2'/>", x(row.target()), y + 1);
        text(WIDTH - RIGHT + 10, y + 13, "", Report.ratio(ratio) + (row.met() ? "" : " missed"));
    }

    private static double x(double ratio) {
        return LEFT
                + (WIDTH - LEFT - RIGHT)
                        * Math.log(Math.max(LEAST, Math.min(MOST, ratio)) / LEAST)
                        / Math.log(MOST / LEAST);
    }

    private void text(double x, int y, String attributes, String text) {
        add(
                "<text x='%.1f' y='%d' %s>%s</text>",
                x, y, attributes, text.replace("&", "&amp;").replace("<", "&lt;"));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
