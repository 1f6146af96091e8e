package dev.throng.json.lines;

import dev.throng.json.text.JsonValue;
import dev.throng.json.text.Source;
import dev.throng.json.value.NumberReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the clocks of an export, and refuses clocks and timers from which a world could not run on. */
final class ClockCheck {
    static final String TIMER = "throng.Timer";

    /** Timers hold ticks as doubles, which count exactly up to twice this. */
    private static final long LAST_TICK = 1L << 52;

    /** The step that the clock must be able to take, if the export's own is shorter. */
    private static final double SHORT_STEP = 1e-3;

    // A world takes no shorter period, and fails a tick in which one timer fires 2^20 times.
    private static final double SHORTEST_PERIOD = 1e-4;
    private static final int MOST_OVERDUE_FIRINGS = 1_000_000;

    /** The time of the world, or that at which a realm fell asleep. */
    record Moment(long tick, double seconds) {}

    private record Sleeper(JsonValue line, Moment since) {}

    private record RepeatingTimer(int line, int realm, double due, double period, boolean inSeconds) {}

    // Lines may come in any order, so these wait for the end.
    private final Map<Integer, Sleeper> sleepers = new LinkedHashMap<>();
    private final List<RepeatingTimer> timers = new ArrayList<>();
    private Moment now = new Moment(0, 0);

    static float step(JsonValue header) {
        return header.get("step", node -> NumberReader.toFloat(duration(node)), 0f);
    }

    private static JsonValue duration(JsonValue node) {
        double seconds = NumberReader.toDouble(node);
        if (!Double.isFinite(seconds) || seconds < 0) {
            throw node.expected("seconds that are finite and not negative");
        }
        return node;
    }

    private static Moment moment(JsonValue line, String tick, String seconds) {
        return new Moment(
                line.get(tick, node -> NumberReader.whole(node, 0, LAST_TICK), 0L),
                line.get(seconds, node -> NumberReader.toDouble(duration(node)), 0.0));
    }

    Moment header(JsonValue line) {
        now = moment(line, "tick", "seconds");
        double step = Math.max(step(line), SHORT_STEP);
        if (Math.ulp(now.seconds) > step) {
            throw line.get("seconds").expected("a time that a step of " + (float) step + " seconds can still move on");
        }
        return now;
    }

    Moment realm(JsonValue line, int realm, boolean asleep) {
        Moment since = moment(line, "sleptAtTick", "sleptAtSeconds");
        if (asleep) {
            sleepers.put(realm, new Sleeper(line, since));
        }
        return since;
    }

    void timer(JsonValue timer, int realm, Map<String, Object> value) {
        double due = value.get("due") instanceof Number number ? number.doubleValue() : 0;
        double period = value.get("period") instanceof Number number ? number.doubleValue() : 0;
        boolean inSeconds = value.get("inSeconds") instanceof Boolean flag && flag;
        if (!Double.isFinite(due)) {
            throw timer.get("due").expected("a finite time");
        } else if (period == 0) {
            return;
        } else if (!Double.isFinite(period) || period < (inSeconds ? SHORTEST_PERIOD : 1)) {
            throw timer.get("period")
                    .expected("0 for a timer that fires once, or a finite period of at least "
                            + (inSeconds ? "0.0001 seconds" : "1 tick"));
        }
        timers.add(new RepeatingTimer(timer.line(), realm, due, period, inSeconds));
    }

    void finish(Source source) {
        for (Sleeper sleeper : sleepers.values()) {
            if (sleeper.since.tick > now.tick) {
                throw sleeper.line.get("sleptAtTick").expected("a tick no later than the world's, " + now.tick);
            } else if (sleeper.since.seconds > now.seconds) {
                throw sleeper.line.get("sleptAtSeconds").expected("a time no later than the world's, " + now.seconds);
            }
        }
        double firings = 0;
        for (RepeatingTimer timer : timers) {
            Sleeper sleeper = sleepers.get(timer.realm);
            Moment clock = sleeper == null ? now : sleeper.since;
            firings += Math.max(0, (timer.inSeconds ? clock.seconds : (double) clock.tick) - timer.due) / timer.period;
            if (firings > MOST_OVERDUE_FIRINGS) {
                throw source.error(
                        timer.line,
                        "components." + TIMER + ".due",
                        "this is so long before its realm's clock, "
                                + (timer.inSeconds ? clock.seconds + " seconds" : "tick " + clock.tick)
                                + ", that timers would fire over " + MOST_OVERDUE_FIRINGS
                                + " times in one tick. Make it later, or the clock earlier.");
            }
        }
    }
}
