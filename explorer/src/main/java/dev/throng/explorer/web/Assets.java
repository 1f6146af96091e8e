package dev.throng.explorer.web;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** The page's files, from the jar. */
final class Assets {
    private static final String FOLDER = "/dev/throng/explorer/page/";
    private static final Pattern NAME = Pattern.compile("([a-z]+/)?[A-Za-z-]+(?:\\.[a-z]+)?\\.(js|css|svg)");
    private static final Map<String, String> TYPES =
            Map.of("js", "text/javascript; charset=utf-8", "css", "text/css; charset=utf-8", "svg", "image/svg+xml");

    private Assets() {}

    /** The token has no character that means anything in HTML. */
    static Reply page(String token) throws IOException {
        String page = new String(read("index.html"), StandardCharsets.UTF_8).replace("{token}", token);
        return new Reply("text/html; charset=utf-8", page.getBytes(StandardCharsets.UTF_8));
    }

    static Reply file(String path) throws IOException {
        java.util.regex.Matcher name = NAME.matcher(path);
        if (!name.matches()) {
            throw missing();
        }
        return new Reply(Objects.requireNonNull(TYPES.get(name.group(2))), read(path));
    }

    private static byte[] read(String path) throws IOException {
        try (InputStream in = Assets.class.getResourceAsStream(FOLDER + path)) {
            if (in == null) {
                throw missing();
            }
            return in.readAllBytes();
        }
    }

    private static Refusal missing() {
        return new Refusal(Refusal.NOT_FOUND, "The explorer has no such file.");
    }
}
