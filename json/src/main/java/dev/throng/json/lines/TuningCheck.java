package dev.throng.json.lines;

import dev.throng.collections.LongList;
import dev.throng.json.text.Source;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Refuses a list of what a space has learnt that a world could not walk through. For each realm it has the realm's number
 * and then one part, or two in a space with static members. A part is a length and that many numbers, which a world checks.
 */
final class TuningCheck {
    private static final String PREFIX = "tuning 1 ";

    private record Tuning(int firstLine, LongList numbers) {}

    private final Map<String, Tuning> tunings = new LinkedHashMap<>();

    void list(int line, String name, long[] numbers) {
        if (name.startsWith(PREFIX)) {
            tunings.computeIfAbsent(name, unused -> new Tuning(line, new LongList()))
                    .numbers
                    .addAll(numbers, 0, numbers.length);
        }
    }

    void finish(Source source) {
        for (Tuning tuning : tunings.values()) {
            if (!isWhole(tuning.numbers, 1) && !isWhole(tuning.numbers, 2)) {
                throw source.error(
                        tuning.firstLine,
                        "numbers",
                        "this is not a list that a space wrote. Delete its lines, and the space tunes itself afresh.");
            }
        }
    }

    private static boolean isWhole(LongList numbers, int parts) {
        int at = 0;
        while (at < numbers.size()) {
            long realm = numbers.get(at++);
            if (realm < 0 || realm > Integer.MAX_VALUE) {
                return false;
            }
            for (int part = 0; part < parts; part++) {
                long length = at < numbers.size() ? numbers.get(at++) : -1;
                if (length < 0 || length > numbers.size() - at) {
                    return false;
                }
                at += (int) length;
            }
        }
        return true;
    }
}
