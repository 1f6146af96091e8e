package dev.throng.json.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.throng.json.JsonInputException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** JSON values, one after another. It takes what people write besides strict JSON, but nothing that has two readings. */
public final class Source {
    /** What is made of a source. */
    public interface Reading<T> {
        T from(Source source) throws IOException;
    }

    /** The key by which editors find a file's JSON Schema. It means nothing here. */
    public static final String SCHEMA = "$schema";

    private static final int DEEPEST = 200;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final String name;
    private final JsonParser parser;

    private Source(String name, JsonParser parser) {
        this.name = name;
        this.parser = parser;
    }

    public static <T> T read(InputStream in, String name, Reading<T> reading) throws IOException {
        try (JsonParser parser = FACTORY.createParser(in)) {
            try {
                return reading.from(new Source(name, parser));
            } catch (JsonProcessingException e) {
                JsonLocation at = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
                throw new JsonInputException(name, at.getLineNr(), "", explain(e, at));
            }
        } catch (CharConversionException e) {
            throw new JsonInputException(name, 0, "", "this is not text in UTF-8 or UTF-16. Save it as UTF-8.");
        } catch (OutOfMemoryError e) {
            throw new JsonInputException(name, 0, "", outOfHeap());
        }
    }

    /** Returns sentences that say that the input is too large for the heap. */
    public static String outOfHeap() {
        return "it does not fit in this JVM's " + (Runtime.getRuntime().maxMemory() >> 20)
                + " MiB of heap. Give it more with -Xmx.";
    }

    /** Jackson's messages, without their advice to Java programmers. */
    private static String explain(JsonProcessingException failure, JsonLocation at) {
        String message = String.valueOf(failure.getOriginalMessage());
        if (message.contains("UTF-8")) {
            return "this is not text in UTF-8. Save the file in that encoding.";
        }
        String plain = message.replaceAll("\\[Source: .*?line: (\\d+)[^\\]]*\\]", "line $1")
                .replaceAll(": enable `.*|, from `[^`]*`", "")
                .replaceAll("\\p{C}", "?");
        return "the JSON is malformed near column " + at.getColumnNr() + ". " + plain + ".";
    }

    /** Returns an error that concerns the whole file. */
    public JsonInputException error(String problem) {
        return error(0, "", problem);
    }

    /** Returns an error that concerns a value which has been passed. */
    public JsonInputException error(int line, String field, String problem) {
        return new JsonInputException(name, line, field, problem);
    }

    /** Returns the next value, or null at the end. */
    public @Nullable JsonValue next() throws IOException {
        return parser.nextToken() == null ? null : value(name, null, line(), 0);
    }

    /** As {@link #next}, but it goes into an array that holds the values, such as {@code jq -s} makes. */
    public @Nullable JsonValue nextRow() throws IOException {
        JsonToken token = parser.nextToken();
        while (token == JsonToken.START_ARRAY || token == JsonToken.END_ARRAY) {
            token = parser.nextToken();
        }
        return token == null ? null : value(name, null, line(), 0);
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private JsonValue value(Object key, @Nullable JsonValue parent, int line, int depth) throws IOException {
        JsonValue.Kind kind = switch (parser.currentToken()) {
            case START_OBJECT -> JsonValue.Kind.OBJECT;
            case START_ARRAY -> JsonValue.Kind.ARRAY;
            case VALUE_STRING -> JsonValue.Kind.STRING;
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> JsonValue.Kind.NUMBER;
            case VALUE_TRUE, VALUE_FALSE -> JsonValue.Kind.BOOLEAN;
            default -> JsonValue.Kind.NULL;
        };
        if (depth > DEEPEST) {
            throw new JsonInputException(name, line, "", "values can be nested only " + DEEPEST + " deep.");
        }
        JsonValue node = new JsonValue(kind, key, parent, line, parser.getText());
        for (int index = 0; kind == JsonValue.Kind.ARRAY && parser.nextToken() != JsonToken.END_ARRAY; index++) {
            node.add(value(index, node, line(), depth + 1));
        }
        while (kind == JsonValue.Kind.OBJECT && parser.nextToken() != JsonToken.END_OBJECT) {
            String member = parser.currentName();
            int memberLine = line();
            parser.nextToken();
            node.add(value(member, node, memberLine, depth + 1));
        }
        return node;
    }
}
