package dev.throng.experiments.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads CSV that may end in the middle of a row, because its writer was killed or is still at work. That row is left out. */
final class CsvRowReader implements RowSource {
    private final CsvReader<CsvRecord> csv;
    private final Iterator<CsvRecord> records;
    private final List<String> names;
    private boolean endsWithLineBreak;

    CsvRowReader(InputStream bytes) throws IOException {
        csv = CsvReader.builder()
                .allowExtraFields(true)
                .allowMissingFields(true)
                .maxBufferSize(Integer.MAX_VALUE - 8)
                .ofCsvRecord(new FilterReader(new InputStreamReader(bytes, UTF_8)) {
                    @Override
                    public int read(char[] into, int offset, int length) throws IOException {
                        int count = super.read(into, offset, length);
                        if (count > 0) {
                            endsWithLineBreak = into[offset + count - 1] == '\n';
                        }
                        return count;
                    }
                });
        records = csv.iterator();
        try {
            // A spreadsheet saves a byte order mark.
            names = !records.hasNext()
                    ? List.of()
                    : records.next().getFields().stream()
                            .map(name -> SpreadsheetText.unescape(name.replace("\uFEFF", "")))
                            .toList();
        } catch (CsvParseException e) {
            csv.close();
            throw new IOException("it is not CSV", e);
        }
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public @Nullable List<String> next() throws IOException {
        try {
            if (!records.hasNext()) {
                return null;
            }
            CsvRecord record = records.next();
            boolean fits = record.getFieldCount() == names.size();
            if (!records.hasNext() && !(fits && endsWithLineBreak)) {
                return null;
            } else if (!fits) {
                throw new IOException("line " + record.getStartingLineNumber() + " has " + record.getFieldCount()
                        + " cells, and the header has " + names.size());
            }
            return record.getFields().stream().map(SpreadsheetText::unescape).toList();
        } catch (CsvParseException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public void close() throws IOException {
        csv.close();
    }
}
