package dev.throng.json.text;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Helps with a name that is not known. */
public final class NameHints {
    private static final int LONGEST = 60;
    private static final int MOST_LISTED = 8;

    private NameHints() {}

    /** Puts a user's text into a message: quoted, short, and on one line. */
    public static String quote(String text) {
        return '"' + printable(text) + '"';
    }

    static String printable(String text) {
        return start(text).replaceAll("[\\p{C}\\p{Z}&&[^ ]]", "?") + (text.length() > LONGEST ? "..." : "");
    }

    private static String start(String text) {
        return text.substring(0, Math.min(LONGEST, text.length()));
    }

    /** Returns sentences that say that there is no such thing, and name the nearest that there is. */
    public static String unknown(String what, String name, Collection<String> known) {
        String nearest = null;
        int least = Integer.MAX_VALUE;
        for (String each : known) {
            int distance =
                    distance(start(name).toLowerCase(Locale.ROOT), start(each).toLowerCase(Locale.ROOT));
            if (distance < least) {
                nearest = each;
                least = distance;
            }
        }
        String problem = "there is no " + what + " " + quote(name);
        if (nearest == null) {
            return problem + ", nor any other.";
        }
        boolean lists = known.size() > 1 && known.size() <= MOST_LISTED;
        return problem + ". The nearest is " + quote(nearest)
                + (lists
                        ? known.stream().map(NameHints::printable).collect(Collectors.joining(", ", ", of: ", "."))
                        : ".");
    }

    /** Returns sentences that say that one thing is given twice, perhaps under two of its names. */
    public static String givenBefore(String name, JsonValue earlier) {
        return "this is given on line " + earlier.line() + " too, as " + quote(name) + ". Keep one of them.";
    }

    /** Returns sentences that say that several things once had a name. */
    public static String ambiguous(String name, Collection<?> candidates) {
        return quote(name) + " is a former name of each of " + candidates + ". Write the one that you mean.";
    }

    /** Counts the letters to insert, delete, replace or swap with a neighbour. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replaced, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], 1 + edits[i - 2][j - 2]);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
