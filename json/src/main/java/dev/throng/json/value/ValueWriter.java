package dev.throng.json.value;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.throng.collections.Handles;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Map;

/** Writes values so that they survive tools that keep numbers as doubles, and pipes that guess at encodings. */
public final class ValueWriter {
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
            // JDK 17 and 25 print some floats differently. This prints the shortest on both.
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .rootValueSeparator("")
            .build();

    private ValueWriter() {}

    public static JsonGenerator open(OutputStream out) throws IOException {
        return FACTORY.createGenerator(out);
    }

    public static String toJson(Field<?> field, Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            write(json, field.kind(), field.elementKind(), value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    public static void fields(JsonGenerator json, ComponentType<?> type, Map<String, Object> values)
            throws IOException {
        json.writeStartObject();
        for (Field<?> field : type.fields()) {
            json.writeFieldName(field.name());
            write(json, field.kind(), field.elementKind(), requireNonNull(values.get(field.name())));
        }
        json.writeEndObject();
    }

    private static void write(JsonGenerator json, FieldKind kind, FieldKind elementKind, Object value)
            throws IOException {
        switch (kind) {
            case BOOLEAN -> json.writeBoolean((Boolean) value);
            case BYTE, SHORT, INT, LONG -> whole(json, ((Number) value).longValue());
            // Jackson puts the infinities and NaN in strings.
            case FLOAT -> json.writeNumber((Float) value);
            case DOUBLE -> json.writeNumber((Double) value);
            case CHAR, STRING, ENUM, OBJECT -> json.writeString(value.toString());
            case ENTITY -> handle(json, (Long) value);
            case FLAGS, LIST -> {
                json.writeStartArray();
                for (Object element : (Collection<?>) value) {
                    write(json, kind == FieldKind.FLAGS ? FieldKind.ENUM : elementKind, elementKind, element);
                }
                json.writeEndArray();
            }
        }
    }

    public static void whole(JsonGenerator json, long value) throws IOException {
        if (value >= -NumberReader.SAFE && value <= NumberReader.SAFE) {
            json.writeNumber(value);
        } else {
            json.writeString(Long.toString(value));
        }
    }

    public static void handle(JsonGenerator json, long handle) throws IOException {
        if (handle == Entity.NONE) {
            json.writeNull();
        } else {
            json.writeString(Handles.toString(handle));
        }
    }
}
