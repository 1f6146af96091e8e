package dev.throng.json.assembly;

import dev.throng.json.lines.Exporter;
import dev.throng.json.lines.Importer;
import dev.throng.json.text.Source;
import dev.throng.json.value.ValueWriter;
import dev.throng.world.Field;
import dev.throng.world.save.WorldState;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.DoubleConsumer;

/** Writes and reads the export of a whole world. */
public final class ExportFile {
    private ExportFile() {}

    public static void write(WorldState state, OutputStream out, DoubleConsumer progress) throws IOException {
        Exporter.write(state, out, progress);
    }

    public static WorldState read(InputStream in, String name) throws IOException {
        return Source.read(in, name, Importer::read);
    }

    public static String toJson(Field<?> field, Object value) {
        return ValueWriter.toJson(field, value);
    }
}
