package dev.throng.world.parcel;

import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.collections.LongLongMap;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.FieldKind;
import dev.throng.world.SaveException;
import dev.throng.world.World;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Families;
import dev.throng.world.entity.Ghosts;
import dev.throng.world.entity.Template;
import dev.throng.world.event.Timers;
import dev.throng.world.schema.Allowances;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Place;
import dev.throng.world.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Packs and unpacks the entities of one world, between ticks. Transient components arrive zeroed, as from a save. */
public final class Parcels {
    /** The name of the component that marks ghosts. The builder must be given its type. */
    public static final String GHOST = Ghosts.NAME;

    /** A world that can give its parcels. */
    public interface Host {
        Parcels parcels();
    }

    private final Core core;
    private final Allowances allowances;

    @SuppressWarnings("exports") // Only the world itself makes one.
    public Parcels(Core core, Allowances allowances) {
        this.core = core;
        this.allowances = allowances;
    }

    public static Parcels of(World world) {
        return ((Host) world).parcels();
    }

    /** Packs a value that belongs to no world. Its entity fields stay as they are. */
    public static byte[] encode(Record value) {
        ComponentType<Record> type = Template.typeOf(value);
        Section section = Section.ofOne(type);
        type.codec().check(value);
        type.codec().write(value, section.values().columns, 0);
        return new Parcel(IntList.of(0), List.of(section)).toBytes(ComponentType::storage);
    }

    /** Returns the name of the type that {@link #encode} packed. */
    public static String typeName(byte[] value) {
        return Parcel.read(value).sections().get(0).type().name();
    }

    /** Undoes {@link #encode}. */
    public static <R> R decode(byte[] value, ComponentType<R> type) {
        Section section = Parcel.read(value).sections().get(0);
        if (!isKnownAs(type, section.type().name())) {
            throw new IllegalArgumentException("The value is a " + section.type() + ", not a " + type + ".");
        }
        return type.codec().read(section.as(type, new Allowances()).values().columns, 0);
    }

    private static boolean isKnownAs(ComponentType<?> type, String name) {
        return type.name().equals(name) || type.formerNames().contains(name);
    }

    /** Sends an encoded event, with the recipient in its first entity field and the other handles cleared. */
    public void send(byte[] event, long recipient) {
        core.gate.toReshape();
        Section section = admitted(event).sections().get(0);
        section.map(handle -> Entity.NONE);
        section.type().fields().stream()
                .filter(field -> field.kind() == FieldKind.ENTITY)
                .findFirst()
                .ifPresent(field -> Cells.setLong(field, section.values().columns, 0, recipient));
        core.send(core.stores.of(section.type()), section.values(), 0, 0);
    }

    /** Packs all that some entities have. Parents must come before their children. References to others are cleared. */
    public byte[] pack(LongList family) {
        core.gate.toRead();
        LongLongMap places = new LongLongMap();
        Parcel parcel = new Parcel(new IntList(), new ArrayList<>());
        for (int i = 0; i < family.size(); i++) {
            parcel.parents().add((int) places.get(core.families.parent(family.get(i)), 0));
            places.put(family.get(i), i + 1L);
        }
        for (Store store : core.stores.all()) {
            Section section = store.type.role() == ComponentType.Role.SINGLETON || store.type.equals(Families.TYPE)
                    ? null
                    : gather(store, family);
            if (section != null) {
                section.map(handle -> places.get(handle, Entity.NONE));
                if (store.type.equals(Timers.TYPE)) {
                    core.timers.depart(section.values(), section.rows());
                }
                parcel.sections().add(section);
            }
        }
        parcel.sections().sort(Comparator.comparing(section -> section.type().name()));
        return parcel.toBytes(core.stores::storageOf);
    }

    /** Packs some components of unrelated entities, with every reference cleared. */
    public byte[] packValues(LongList entities, List<ComponentType<?>> types) {
        core.gate.toRead();
        Parcel parcel = new Parcel(new IntList(), new ArrayList<>());
        parcel.parents().resize(entities.size(), 0);
        for (ComponentType<?> type : types) {
            Section found = gather(core.stores.component(type), entities);
            Section section = found != null ? found : new Section(type, new IntList(), new Block(type.fields(), 0));
            section.map(handle -> Entity.NONE);
            parcel.sections().add(section);
        }
        return parcel.toBytes(core.stores::storageOf);
    }

    private @Nullable Section gather(Store store, LongList entities) {
        Section section = null;
        for (int i = 0; i < entities.size(); i++) {
            long place = core.placeOf(entities.get(i));
            Table table = core.tables.at(place);
            int row = store.rowOf(table, Place.row(place));
            if (row >= 0) {
                section = section != null
                        ? section
                        : new Section(store.type, new IntList(), new Block(store.type.fields(), entities.size() - i));
                store.values.at(store.blockOf(table)).copy(row, section.values(), section.rows());
                section.holders().add(2 * i + (store.isActive(table, Place.row(place)) ? 0 : 1));
            }
        }
        return section;
    }

    /** Spawns what {@link #pack} packed, and returns the new handles in the same order. If it refuses, it changes nothing. */
    public LongList unpack(byte[] bytes) {
        core.gate.toReshape();
        Parcel parcel = admitted(bytes);
        core.spawner.requireRoomFor(parcel.size());
        LongList family = new LongList();
        for (int i = 0; i < parcel.size(); i++) {
            family.add(core.spawner.spawn(Template.EMPTY));
            if (parcel.parents().get(i) > 0) {
                core.families.setParent(
                        family.last(), family.get(parcel.parents().get(i) - 1));
            }
        }
        for (Section section : parcel.sections()) {
            section.map(place -> place > 0 && place <= family.size() ? family.get((int) place - 1) : Entity.NONE);
            if (section.type().equals(Timers.TYPE)) {
                core.timers.arrive(section.values(), section.rows());
            }
            put(section, family);
        }
        return family;
    }

    /** Makes some entities' components what {@link #packValues} packed, adding and removing as needed. */
    public void overwrite(byte[] bytes, LongList entities) {
        core.gate.toReshape();
        for (Section section : admitted(bytes).sections()) {
            put(section, entities);
            Store store = core.stores.of(section.type());
            for (int i = 0, row = 0; i < entities.size(); i++) {
                if (row < section.rows() && section.holder(row) == i) {
                    row++;
                } else {
                    core.membership.remove(store, entities.get(i));
                }
            }
        }
    }

    private Parcel admitted(byte[] bytes) {
        try {
            Parcel parcel = Parcel.read(bytes);
            parcel.sections().replaceAll(this::localised);
            parcel.sections().forEach(this::checkValues);
            return parcel;
        } catch (SaveException | IllegalArgumentException e) {
            throw new RefusedParcelException(e.getMessage(), e);
        }
    }

    private void checkValues(Section section) {
        Store store = core.stores.find(section.type());
        for (int row = 0; store != null && row < section.rows(); row++) {
            core.rules.checkNew(store, section.values(), row);
        }
    }

    /** A type that the world has yet to meet stays as it was described, as one from a save does. */
    private Section localised(Section section) {
        String name = section.type().name();
        Store store = core.stores.named(name);
        Stream<ComponentType<?>> known = store != null
                ? Stream.of(store.type)
                : Stream.concat(
                        Stream.of(Timers.TYPE), core.stores.all().stream().map(each -> each.type));
        return section.as(
                known.filter(type -> isKnownAs(type, name)).findFirst().orElse(section.type()), allowances);
    }

    private void put(Section section, LongList entities) {
        Store store = core.stores.of(section.type());
        for (int row = 0; row < section.rows(); row++) {
            long entity = entities.get(section.holder(row));
            core.membership.put(store, entity, section.values(), row, true);
            long place = core.placeOf(entity);
            if (store.isActive(core.tables.at(place), Place.row(place)) != section.isEnabled(row)) {
                core.membership.setEnabled(store, entity, section.isEnabled(row));
            }
        }
    }
}
