package dev.throng.experiments.file;

import java.util.regex.Pattern;

/**
 * Keeps a spreadsheet from taking text for a formula, a number, a date or a truth value. Quotes do not, so such text gets an
 * apostrophe in front. So does text that starts with one, which is what lets a reader take it off again.
 */
final class SpreadsheetText {
    private static final Pattern AT_RISK = Pattern.compile(
            "\\P{L}.*|true\\s*|false\\s*|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*[\\s./-]*\\d.*",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private SpreadsheetText() {}

    static String escape(String text) {
        return AT_RISK.matcher(text).matches() ? "'" + text : text;
    }

    static String unescape(String cell) {
        return cell.startsWith("'") ? cell.substring(1) : cell;
    }
}
