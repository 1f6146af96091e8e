package dev.throng.explorer.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The questions that a page can post. Each takes a record as JSON, and gives JSON or a {@link Packet}. */
public final class Routes {
    private static final class Json {
        /** Made at the first request, since that takes longer than the rest of starting. */
        static final ObjectMapper MAPPER = new ObjectMapper()
                .setDefaultSetterInfo(com.fasterxml.jackson.annotation.JsonSetter.Value.forContentNulls(
                        com.fasterxml.jackson.annotation.Nulls.FAIL));
    }

    private record Route<R>(Class<R> request, Function<R, ?> handler) {
        Object answer(byte[] body) throws IOException {
            R read;
            try {
                read = Json.MAPPER.readValue(body, request);
            } catch (JsonProcessingException e) {
                throw new Refusal(Refusal.BAD_REQUEST, "The request makes no sense: " + e.getOriginalMessage());
            }
            if (read == null) {
                throw new Refusal(Refusal.BAD_REQUEST, "A request must be a JSON object.");
            }
            return handler.apply(read);
        }
    }

    private final Map<String, Route<?>> routes = new HashMap<>();
    private final Runnable onRequest;

    public Routes(Runnable onRequest) {
        this.onRequest = onRequest;
    }

    public <R> Routes add(String name, Class<R> request, Function<R, ?> handler) {
        routes.put(name, new Route<>(request, handler));
        return this;
    }

    Reply answer(String name, byte[] body) throws IOException {
        Route<?> route = routes.get(name);
        if (route == null) {
            throw new Refusal(Refusal.NOT_FOUND, "This explorer cannot answer that. A save has no systems or pace.");
        }
        onRequest.run();
        Object answer = route.answer(body);
        return answer instanceof Packet packet
                ? new Reply("application/octet-stream", packet.toBytes(Json.MAPPER))
                : new Reply("application/json", Json.MAPPER.writeValueAsBytes(answer));
    }
}
