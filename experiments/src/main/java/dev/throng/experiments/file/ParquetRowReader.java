package dev.throng.experiments.file;

import blue.strategic.parquet.Hydrator;
import blue.strategic.parquet.ParquetReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterators;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Reads the flat, uncompressed Parquet that {@link ParquetRowWriter} writes. */
final class ParquetRowReader implements RowSource {
    private final List<String> names;
    private final ParquetReader<String[], List<String>, Integer> parquet;
    private final Iterator<List<String>> rows;

    ParquetRowReader(Path file) throws IOException {
        try {
            names = ParquetReader.readMetadata(file.toFile()).getFileMetaData().getSchema().getFields().stream()
                    .map(Type::getName)
                    .toList();
            parquet = ParquetReader.spliterator(file.toFile(), new Cells(), path -> names.indexOf(path[0]));
        } catch (RuntimeException e) {
            throw new IOException("it is not Parquet", e);
        }
        rows = Spliterators.iterator(parquet);
    }

    private final class Cells implements Hydrator<String[], List<String>, Integer> {
        @Override
        public String[] start() {
            String[] row = new String[names.size()];
            Arrays.fill(row, "");
            return row;
        }

        @Override
        public String[] add(String[] row, Integer column, @Nullable Object value) {
            row[column] = value == null ? "" : CellType.cell(value);
            return row;
        }

        @Override
        public List<String> finish(String[] row) {
            return List.of(row);
        }
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public @Nullable List<String> next() throws IOException {
        try {
            return rows.hasNext() ? rows.next() : null;
        } catch (RuntimeException | LinkageError e) {
            throw new IOException("it is damaged, or another program has compressed it", e);
        }
    }

    @Override
    public void close() throws IOException {
        parquet.close();
    }
}
