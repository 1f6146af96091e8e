package dev.throng.experiments;

import dev.throng.collections.LongList;
import dev.throng.experiments.file.CellType;
import dev.throng.experiments.file.Heading;
import dev.throng.world.Field;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a world into the rows of one tick. Each starts with that tick. */
interface Sampler {
    Heading TICK = new Heading("tick", CellType.INTEGER);

    /** Takes rows. */
    interface Output {
        void append(List<String> row) throws IOException;
    }

    List<Heading> headings();

    /** Says whether every sample has a row, so that a tick without one has been skipped. */
    boolean alwaysGivesARow();

    void sample(World world, Output output) throws IOException;

    /** One row of measures. */
    record OfMeasures(List<Measure> measures) implements Sampler {
        @Override
        public List<Heading> headings() {
            return Stream.concat(Stream.of(TICK), measures.stream().map(measure -> measure.heading))
                    .toList();
        }

        @Override
        public boolean alwaysGivesARow() {
            return true;
        }

        @Override
        public void sample(World world, Output output) throws IOException {
            List<String> row = new ArrayList<>();
            row.add(Long.toString(world.time().tick()));
            measures.forEach(measure -> row.add(CellType.cell(measure.in(world))));
            output.append(row);
        }
    }

    /** A row of fields for each entity. */
    record OfEntities(QuerySpec spec, List<Field<?>> fields) implements Sampler {
        @Override
        public List<Heading> headings() {
            return Stream.concat(
                            Stream.of(TICK, new Heading("entity", CellType.INTEGER)),
                            fields.stream().map(field -> new Heading(field.toString(), typeOf(field))))
                    .toList();
        }

        private static CellType typeOf(Field<?> field) {
            return switch (field.kind()) {
                case BOOLEAN -> CellType.BOOLEAN;
                case BYTE, SHORT, INT, LONG, ENTITY -> CellType.INTEGER;
                case FLOAT -> CellType.FLOAT;
                case DOUBLE -> CellType.DOUBLE;
                default -> CellType.TEXT;
            };
        }

        @Override
        public boolean alwaysGivesARow() {
            return false;
        }

        @Override
        public void sample(World world, Output output) throws IOException {
            LongList entities = world.query(spec).collect(new LongList());
            String tick = Long.toString(world.time().tick());
            List<String> row = new ArrayList<>();
            for (int i = 0; i < entities.size(); i++) {
                row.clear();
                row.add(tick);
                row.add(Long.toString(entities.get(i)));
                for (Field<?> field : fields) {
                    row.add(cell(world.access(field.owner()).getValue(entities.get(i), field)));
                }
                output.append(row);
            }
        }

        private static String cell(@Nullable Object value) {
            if (value == null) {
                return "";
            } else if (value instanceof Collection<?> items) {
                return items.stream().map(OfEntities::cell).collect(Collectors.joining("|"));
            } else if (value.getClass().isArray()) {
                return cell(IntStream.range(0, Array.getLength(value))
                        .mapToObj(i -> Array.get(value, i))
                        .toList());
            }
            return CellType.cell(value);
        }
    }
}
