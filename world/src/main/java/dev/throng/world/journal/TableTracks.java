package dev.throng.world.journal;

import dev.throng.collections.Bits;
import dev.throng.world.Field;
import dev.throng.world.column.Block;
import dev.throng.world.entity.Core;
import dev.throng.world.record.ColumnCodec;
import dev.throng.world.record.Format;
import dev.throng.world.record.Output;
import dev.throng.world.record.RecordWriter;
import dev.throng.world.record.Runs;
import dev.throng.world.record.TypeCodec;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Mask;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Table;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The unsaved rows of each table: those that hold another entity than they did, and those whose values changed. */
final class TableTracks {
    private static final class Track {
        final Table table;
        final Bits vacated = new Bits();
        int savedSize;

        Track(Table table) {
            this.table = table;
            table.reportVacated(vacated);
        }

        /** Returns a cluster's rows that hold another entity than in the last record. */
        long moved(int word) {
            return (vacated.word(word) | ~Mask.lowest(Math.max(0, savedSize - (word << 6)))) & table.occupied(word);
        }
    }

    private final Core core;
    private final List<StoreTrack> stores;
    private @Nullable Track[] byTable = new Track[0];

    TableTracks(Core core, List<StoreTrack> stores) {
        this.core = core;
        this.stores = stores;
    }

    private Track trackOf(Table table) {
        if (table.id >= byTable.length) {
            byTable = Arrays.copyOf(byTable, Block.grown(byTable.length, table.id + 1));
        }
        Track track = byTable[table.id];
        if (track == null || track.table != table) {
            track = new Track(table);
            byTable[table.id] = track;
        }
        return track;
    }

    void catchUp() {
        for (Table table : core.tables.ordered()) {
            trackOf(table).savedSize = table.size();
            trackOf(table).vacated.clear();
        }
    }

    void forget() {
        core.tables.ordered().forEach(table -> trackOf(table).savedSize = 0);
    }

    void writeAll(RecordWriter writer) {
        for (Table table : core.tables.ordered()) {
            if (table.size() > 0) {
                writeEntities(writer, table, writer.runs.clear().add(0, table.size()));
                table.shape.stores.forEach(store -> writeValues(writer, table, store, writer.runs));
            }
        }
    }

    void writeChanges(RecordWriter writer) {
        List<Table> tables = core.tables.ordered();
        for (int i = 0; i < tables.size(); i++) {
            Track track = trackOf(tables.get(i));
            boolean moved = track.savedSize != track.table.size() || !track.vacated.isEmpty();
            if (moved || hasUnsavedValues(track.table)) {
                write(writer, track);
            }
            if (moved) {
                track.savedSize = track.table.size();
                track.vacated.clear();
            }
        }
    }

    private boolean hasUnsavedValues(Table table) {
        for (int c = 0; c < table.shape.stores.size(); c++) {
            if (stores.get(table.shape.stores.get(c).id).unsaved.count(table) > 0) {
                return true;
            }
        }
        return false;
    }

    private void write(RecordWriter writer, Track track) {
        Table table = track.table;
        Runs runs = writer.runs.clear();
        for (int word = 0; word < table.words(); word++) {
            runs.addWord(word, track.moved(word));
        }
        writeEntities(writer, table, runs);
        for (int c = 0; c < table.shape.stores.size(); c++) {
            Store store = table.shape.stores.get(c);
            Plane unsaved = stores.get(store.id).unsaved;
            runs.clear();
            for (int word = 0; word < table.words(); word++) {
                runs.addWord(word, track.moved(word) | unsaved.word(table, word));
            }
            writeValues(writer, table, store, runs);
        }
    }

    /** Starts a section about a table. */
    void open(RecordWriter writer, int section, Table table) {
        writer.section(section);
        writer.out.number(table.realm.id);
        writer.out.number(table.shape.stores.size());
        for (int c = 0; c < table.shape.stores.size(); c++) {
            writer.mention(table.shape.stores.get(c).type);
        }
    }

    private void writeEntities(RecordWriter writer, Table table, Runs runs) {
        open(writer, Format.TABLE, table);
        Output out = writer.out;
        out.number(table.size());
        runs.write(out);
        out.align(Long.BYTES);
        for (int run = 0; run < runs.size(); run++) {
            for (int row = runs.from(run), end = runs.to(run); row < end; row++) {
                out.cell(table.entity(row), Long.BYTES);
            }
        }
    }

    private static void writeValues(RecordWriter writer, Table table, Store store, Runs runs) {
        List<Field<?>> fields = TypeCodec.savedFields(store.type);
        if (!fields.isEmpty()) {
            runs.write(writer.out);
            ColumnCodec.write(writer.out, fields, store.values.at(table.id), runs);
        }
    }
}
