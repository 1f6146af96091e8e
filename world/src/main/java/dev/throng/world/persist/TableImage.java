package dev.throng.world.persist;

import dev.throng.collections.Bits;
import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.table.Mask;
import dev.throng.world.table.Place;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Shape;
import dev.throng.world.table.Table;
import java.util.List;

/** One table's rows, in order, with their values and their bits in the planes that are state. */
final class TableImage {
    private static final class MaskImage {
        String plane = "";

        /** Pairs of a cluster's number and its bits. */
        final LongList words = new LongList();
    }

    final Pool<ValuesImage> components = new Pool<>(ValuesImage::new);
    final IntList ids = new IntList();

    private final Pool<MaskImage> masks = new Pool<>(MaskImage::new);
    int realm;

    void capture(TypeStores stores, Table table, List<Plane> planes) {
        realm = table.realm.id;
        ids.clear();
        ids.addAll(table.ids(), 0, table.size());
        components.clear();
        for (int i = 0; i < table.shape.components.size(); i++) {
            TypeStore store = stores.at(table.shape.components.get(i));
            ValuesImage image = components.next();
            image.begin(store, table.size());
            image.capture(store, table.id, 0, 0, table.size());
        }
        masks.clear();
        for (int i = 0; i < planes.size(); i++) {
            Plane plane = planes.get(i);
            if (plane.savedAs != null && plane.count(table) > 0) {
                capture(plane.savedAs, plane.in(table));
            }
        }
    }

    private void capture(String plane, Mask mask) {
        MaskImage image = masks.next();
        image.plane = plane;
        image.words.clear();
        for (int word = mask.nextWord(0); word >= 0; word = mask.nextWord(word + 1)) {
            image.words.add(word);
            image.words.add(mask.word(word));
        }
    }

    void addMarks(String plane, Bits bits) {
        MaskImage image = masks.next();
        image.plane = plane;
        for (int row = bits.nextSet(0); row >= 0; row = bits.nextSet((row | 63) + 1)) {
            image.words.add(row >>> 6);
            image.words.add(bits.word(row >>> 6));
        }
    }

    void restore(EntityDirectory directory) {
        Shape shape = directory.tables.root;
        for (int i = 0; i < components.size(); i++) {
            shape = directory.tables.toggled(
                    shape, directory.stores.of(components.get(i).type()));
        }
        Table table = directory.tables.of(shape, directory.tables.realm(realm));
        table.reserve(ids.size());
        for (int row = 0; row < ids.size(); row++) {
            directory.handles.setPayloadAt(
                    ids.get(row), Place.of(table, table.append(directory.handles.handleAt(ids.get(row)))));
        }
        for (int i = 0; i < components.size(); i++) {
            ValuesImage image = components.get(i);
            image.restore(directory.stores.of(image.type()), table.id, 0, 0, ids.size());
        }
        for (int i = 0; i < masks.size(); i++) {
            MaskImage image = masks.get(i);
            Plane plane = directory.tables.savedAs(image.plane);
            for (int at = 0; plane != null && at < image.words.size(); at += 2) {
                plane.or(table, (int) image.words.get(at), image.words.get(at + 1));
            }
        }
    }
}
