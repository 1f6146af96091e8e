package dev.throng.world.persist;

import dev.throng.world.column.Block;
import dev.throng.world.table.Mask;
import dev.throng.world.table.Plane;
import dev.throng.world.table.TableSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The planes that are state. At a bit a row they are so small that they are compared with a copy. */
final class MarkTracks {
    private static final class Track {
        final String name;
        final Mask mask;
        long[] saved = {};
        int savedCount;

        Track(String name, Mask mask) {
            this.name = name;
            this.mask = mask;
        }
    }

    private final TableSet tables;
    private final TableTracks tableTracks;
    private final List<Track> tracks = new ArrayList<>();
    private final Set<Mask> tracked = Collections.newSetFromMap(new IdentityHashMap<>());
    private int planesNamed = -1;

    MarkTracks(TableSet tables, TableTracks tableTracks) {
        this.tables = tables;
        this.tableTracks = tableTracks;
    }

    void forget() {
        tracks.clear();
        tracked.clear();
        planesNamed = -1;
    }

    void writeChanges(RecordWriter writer) {
        List<Plane> planes = tables.planes();
        if (planesNamed != planes.size()) {
            planesNamed = planes.size();
            writer.markNames(planes.stream()
                    .map(plane -> plane.savedAs)
                    .filter(name -> name != null && name.startsWith(Plane.PENDING))
                    .toList());
        }
        for (int p = 0; p < planes.size(); p++) {
            Plane plane = planes.get(p);
            String name = plane.savedAs;
            for (int i = 0; name != null && i < plane.marked().size(); i++) {
                if (tracked.add(plane.marked().get(i))) {
                    tracks.add(new Track(name, plane.marked().get(i)));
                }
            }
        }
        int kept = 0;
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            if (tables.findRealm(track.mask.table.realm.id) == null) {
                tracked.remove(track.mask);
            } else {
                tracks.set(kept++, track);
                write(writer, track);
            }
        }
        while (tracks.size() > kept) {
            tracks.remove(tracks.size() - 1);
        }
    }

    private void write(RecordWriter writer, Track track) {
        Mask mask = track.mask;
        if (mask.count() == 0 && track.savedCount == 0) {
            return;
        }
        if (track.saved.length < mask.table.words()) {
            track.saved = Arrays.copyOf(track.saved, Block.grown(track.saved.length, mask.table.words()));
        }
        int last = -1;
        for (int word = 0; word < track.saved.length; word++) {
            if (track.saved[word] != mask.word(word)) {
                track.saved[word] = mask.word(word);
                // Bits beyond a table's rows go with those rows.
                if (word < mask.table.words()) {
                    if (last < 0) {
                        tableTracks.open(writer, Format.MARKS, mask.table);
                        writer.out.text(track.name);
                    }
                    writer.marks(word, last, mask.word(word));
                    last = word;
                }
            }
        }
        if (last >= 0) {
            writer.endMarks();
        }
        track.savedCount = mask.count();
    }
}
