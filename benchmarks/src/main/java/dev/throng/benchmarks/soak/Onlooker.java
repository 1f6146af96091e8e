package dev.throng.benchmarks.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.explorer.Explorer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.List;

/** Asks an explorer what a page with every panel open would. */
final class Onlooker {
    private record Question(String route, String body) {}

    private static final List<Question> QUESTIONS = List.of(
            new Question("status", "{}"),
            new Question("schema", "{}"),
            new Question("map", """
                    {"space": "", "realm": 0, "urgent": true,
                     "components": ["Startled"], "overlays": ["CELLS", "QUERIES"],
                     "view": {"axis": 2, "minU": 0, "minV": 0, "maxU": %1$d, "maxV": %1$d, "columns": 256, "rows": 256}}
                    """.formatted(Pond.SIDE)),
            new Question("search", "{\"text\": \"Life.ticksLeft > 500\"}"),
            new Question("timeline", "{\"count\": 1, \"totals\": true}"),
            new Question("storage", "{\"realm\": 0}"),
            new Question("moments", "{}"));

    private final URI api;

    Onlooker(Explorer explorer) {
        URI address = explorer.address();
        api = address.resolve("/" + address.getQuery().substring("token=".length()) + "/api/");
    }

    /** Asks every question once, and returns how many were answered. The world must tick or idle meanwhile. */
    int look() throws IOException {
        int answers = 0;
        for (Question question : QUESTIONS) {
            answers += ask(question) ? 1 : 0;
        }
        return answers;
    }

    /** Returns false if the world was silent for too long, as when the machine sleeps. A page would just go on too. */
    private boolean ask(Question question) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) api.resolve(question.route).toURL().openConnection(Proxy.NO_PROXY);
        connection.setDoOutput(true);
        try (OutputStream request = connection.getOutputStream()) {
            request.write(question.body.getBytes(UTF_8));
        }
        int status = connection.getResponseCode();
        boolean answered = status == HttpURLConnection.HTTP_OK;
        try (InputStream reply = answered ? connection.getInputStream() : connection.getErrorStream()) {
            byte[] bytes = reply.readAllBytes();
            if (!answered && status != HttpURLConnection.HTTP_UNAVAILABLE) {
                throw new IOException("The explorer refused " + question.route + ": " + new String(bytes, UTF_8));
            }
        }
        return answered;
    }
}
