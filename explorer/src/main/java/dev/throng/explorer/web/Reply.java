package dev.throng.explorer.web;

import java.nio.charset.StandardCharsets;

/** The body of an answer. */
@SuppressWarnings("ArrayRecordComponent")
record Reply(String type, byte[] body) {
    static Reply text(String text) {
        return new Reply("text/plain; charset=utf-8", text.getBytes(StandardCharsets.UTF_8));
    }
}
