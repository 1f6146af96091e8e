package dev.throng.world.persist;

import dev.throng.collections.Bits;
import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.SaveException;
import dev.throng.world.column.Block;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.UnreadQueue;
import dev.throng.world.schema.AllowedChanges;
import dev.throng.world.schema.Conversion;
import dev.throng.world.table.Plane;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Copies a state into the layout and storage of the program's types. Rows keep their order as far as they can. */
final class Relayout {
    private record Route(SavedType from, SavedType to, Conversion conversion) {
        void carry(Block block, int row, Block target, int toRow) {
            conversion.convert(block, row, target, toRow);
        }
    }

    /** Where one entity's value is. */
    private record Value(Route route, Block block, int row) {}

    private final State source;
    private final State result;
    private final Map<SavedType, Route> routes = new LinkedHashMap<>();
    private final Map<String, String> markNames = new HashMap<>();

    Relayout(State source) {
        this.source = source;
        result = source.outline();
        result.numbers.keySet().removeIf(name -> name.startsWith(Format.UNREAD_REALMS));
        // Unless a type is given a route, its marks go with it.
        source.types.keySet().forEach(name -> markNames.put(Plane.DISABLED + name, ""));
    }

    void route(SavedType saved, TypeStore store, AllowedChanges allowed) {
        Conversion conversion = new Conversion(saved.type, store.type, allowed);
        if (conversion.keepsHolders()) {
            SavedType target = new SavedType(TypeCodec.asSaved(store.type, store.storage));
            result.types.put(store.type.name(), target);
            routes.put(saved, new Route(saved, target, conversion));
            markNames.put(Plane.DISABLED + saved, Plane.DISABLED + store);
            result.numbers.put(
                    Format.UNREAD_REALMS + store,
                    source.numbers.getOrDefault(Format.UNREAD_REALMS + saved, new LongList()));
        } else if (source.holdsValuesOf(saved)) {
            conversion.checkLoss("it was a " + saved.type.role() + " and is now a " + store.type.role());
        }
    }

    State run() {
        source.tables().forEach(this::carry);
        for (Route route : routes.values()) {
            if (route.from.isSingleton() && route.from.keyed.count() > 0) {
                route.carry(route.from.values, 0, route.to.singleton(), 0);
            }
            UnreadQueue inbox = route.from.inbox;
            Block converted = new Block(route.to.type.fields(), 1);
            for (int row = 0; row < inbox.size(); row++) {
                route.carry(inbox.block, row, converted, 0);
                route.to.inbox.post(converted, 0, inbox.entities.get(row));
            }
            inbox.readers.forEach(reader -> route.to.inbox.addReader(reader.name).cursor = reader.cursor);
        }
        return result;
    }

    private void carry(SavedTable table) {
        Map<List<SavedType>, SavedTable> targets = new HashMap<>();
        for (int row = 0; row < table.size; row++) {
            List<Value> values = valuesOf(table, row);
            List<SavedType> shape = values.stream()
                    .map(value -> value.route.to)
                    .filter(SavedType::isInTables)
                    .toList();
            SavedTable target = targets.computeIfAbsent(shape, unused -> result.table(table.realm, shape));
            int toRow = target.append(table.entities[row]);
            for (Value value : values) {
                SavedType type = value.route.to;
                Block block = type.isInTables() ? target.blocks.get(target.types.indexOf(type)) : type.values;
                int at = type.isInTables() ? toRow : type.keyed.add(Handles.index(table.entities[row]));
                if (at < 0) {
                    throw new SaveException("The saved world contradicts itself: the slot of entity "
                            + Handles.toString(table.entities[row]) + " is used twice.");
                }
                value.route.carry(value.block, value.row, block, at);
            }
            for (Map.Entry<String, Bits> mark : table.marks.entrySet()) {
                if (mark.getValue().get(row)) {
                    target.marks(markNames.getOrDefault(mark.getKey(), mark.getKey()))
                            .set(toRow);
                }
            }
        }
    }

    private List<Value> valuesOf(SavedTable table, int row) {
        List<Value> values = new ArrayList<>();
        for (Route route : routes.values()) {
            int column = table.types.indexOf(route.from);
            int at = route.from.isSingleton() ? -1 : route.from.keyed.row(Handles.index(table.entities[row]));
            if (column >= 0) {
                values.add(new Value(route, table.blocks.get(column), row));
            } else if (at >= 0) {
                values.add(new Value(route, route.from.values, at));
            }
        }
        return values;
    }
}
