package dev.throng.experiments.file;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;

/** Writes a whole Parquet file. */
final class ParquetRowWriter {
    private static final long ROW_GROUP_BYTES = 32 << 20;

    private ParquetRowWriter() {}

    static void write(Path file, List<Heading> headings, RowSource rows) throws IOException {
        MessageType schema = new MessageType(
                "rows", headings.stream().map(ParquetRowWriter::typeOf).toList());
        try (ParquetWriter<Group> writer = ExampleParquetWriter.builder(new LocalOutputFile(file))
                .withType(schema)
                .withRowGroupSize(ROW_GROUP_BYTES)
                .build()) {
            for (List<String> row = rows.next(); row != null; row = rows.next()) {
                Group group = new SimpleGroup(schema);
                for (int column = 0; column < row.size(); column++) {
                    add(group, column, headings.get(column).type(), row.get(column));
                }
                writer.write(group);
            }
        }
    }

    private static Type typeOf(Heading heading) {
        return (switch (heading.type()) {
                    case BOOLEAN -> Types.optional(PrimitiveTypeName.BOOLEAN);
                    case INTEGER -> Types.optional(PrimitiveTypeName.INT64);
                    case FLOAT -> Types.optional(PrimitiveTypeName.FLOAT);
                    case DOUBLE -> Types.optional(PrimitiveTypeName.DOUBLE);
                    case TEXT -> Types.optional(PrimitiveTypeName.BINARY).as(LogicalTypeAnnotation.stringType());
                })
                .named(heading.name());
    }

    private static void add(Group group, int column, CellType type, String cell) {
        if (type == CellType.TEXT || !cell.isEmpty()) {
            switch (type) {
                case BOOLEAN -> group.add(column, Boolean.parseBoolean(cell));
                case INTEGER -> group.add(column, Long.parseLong(cell));
                case FLOAT -> group.add(column, Float.parseFloat(cell));
                case DOUBLE -> group.add(column, Double.parseDouble(cell));
                case TEXT -> group.add(column, cell);
            }
        }
    }
}
