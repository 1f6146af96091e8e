package dev.throng.explorer.entity;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.explorer.subject.FieldReader;
import dev.throng.explorer.subject.NameLookup;
import dev.throng.explorer.subject.ShownWorld;
import dev.throng.explorer.web.Refusal;
import dev.throng.store.History;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.Hierarchy;
import dev.throng.world.Outcome;
import dev.throng.world.World;
import dev.throng.world.save.SavedEntity;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One entity, or with "none" the singletons: its fields, its family, who links to it, its past, and edits to it. */
public final class Inspector {
    private static final int MOST_RELATED = 200;

    public record Request(@Nullable Long tick, String entity) {}

    public record Cell(String entity, String type, String field) {}

    public record Change(Cell cell, String text) {}

    record Part(String name, boolean enabled, List<ValueText.Value> fields) {}

    /** The entities that link to one through a field. */
    record Holders(String link, List<String> entities, boolean more) {}

    public record Details(
            long tick,
            boolean alive,
            int realm,
            @Nullable String parent,
            List<String> children,
            boolean moreChildren,
            List<Holders> holders,
            List<Part> parts) {}

    /** A field's value from each tick at which the entity changed; null while it had none. */
    public record Series(List<Long> ticks, List<@Nullable Double> values) {}

    private final ShownWorld subject;
    private final boolean editable;

    public Inspector(ShownWorld subject, boolean editable) {
        this.subject = subject;
        this.editable = editable;
    }

    public Details inspect(Request request) {
        long entity = NameLookup.entity(request.entity);
        return subject.askAtOnce(request.tick, world -> details(world, entity));
    }

    private static Details details(World world, long entity) {
        long tick = world.time().tick();
        if (entity == Entity.NONE) {
            List<Part> singletons = parts(world, entity, NameLookup.types(world, ComponentType.Role.SINGLETON));
            return new Details(tick, true, 0, null, List.of(), false, List.of(), singletons);
        } else if (!world.isAlive(entity)) {
            return new Details(tick, false, 0, null, List.of(), false, List.of(), List.of());
        }
        Hierarchy family = world.hierarchy();
        long parent = family.parent(entity);
        List<String> children = new ArrayList<>();
        long child = family.firstChild(entity);
        for (; child != Entity.NONE && children.size() < MOST_RELATED; child = family.nextSibling(child)) {
            children.add(Handles.toString(child));
        }
        return new Details(
                tick,
                true,
                world.realms().of(entity),
                parent == Entity.NONE ? null : Handles.toString(parent),
                children,
                child != Entity.NONE,
                holders(world, entity),
                parts(world, entity, world.typesOf(entity)));
    }

    private static List<Holders> holders(World world, long entity) {
        LongList found = new LongList();
        List<Holders> all = new ArrayList<>();
        for (ComponentType<?> type : NameLookup.types(world, ComponentType.Role.COMPONENT)) {
            for (Field<?> field : type.fields()) {
                if (field.onDeath() != null
                        && !world.backlinks(field).holders(entity, found).isEmpty()) {
                    List<String> names = LongStream.of(found.toArray())
                            .limit(MOST_RELATED)
                            .mapToObj(Handles::toString)
                            .toList();
                    all.add(new Holders(field.toString(), names, found.size() > names.size()));
                }
            }
        }
        return all;
    }

    private static List<Part> parts(World world, long entity, List<ComponentType<?>> types) {
        return types.stream()
                .map(type -> new Part(
                        type.name(),
                        entity == Entity.NONE || world.isEnabled(entity, type),
                        type.fields().stream()
                                .map(field -> ValueText.read(world, entity, field))
                                .toList()))
                .toList();
    }

    /** Reads the whole retained log, and troubles the running world only for the field's description. */
    public Series series(Cell cell) {
        Field<?> field = subject.askAtOnce(
                null, world -> NameLookup.type(world, cell.type).field(cell.field));
        Series series = new Series(new ArrayList<>(), new ArrayList<>());
        for (History.Sighting sighting : subject.history().follow(NameLookup.entity(cell.entity))) {
            SavedEntity saved = sighting.entity();
            Map<String, Object> values =
                    saved == null ? null : saved.components().get(cell.type);
            series.ticks.add(sighting.moment().tick());
            series.values.add(values == null ? null : numberOf(field, values.get(cell.field)));
        }
        return series;
    }

    private static @Nullable Double numberOf(Field<?> field, @Nullable Object saved) {
        double number = Double.NaN;
        if (saved instanceof Number value) {
            number = value.doubleValue();
        } else if (saved instanceof List<?> list) {
            number = list.size();
        } else if (saved != null && saved.getClass().isArray()) {
            number = Array.getLength(saved);
        } else if (saved != null && FieldReader.isNumeric(field.kind())) {
            number = (double) ValueText.bits(field, saved.toString());
        }
        return Double.isFinite(number) ? number : null;
    }

    /** Returns the revision that holds the change. */
    public long edit(Change change) {
        if (!editable) {
            throw new Refusal(
                    Refusal.FORBIDDEN, "This explorer is read-only. Start it with Explorer.builder(world).editable().");
        } else if (change.cell == null || change.text == null) {
            throw new IllegalArgumentException("An edit needs a cell and a text.");
        }
        long entity = NameLookup.entity(change.cell.entity);
        Outcome outcome = subject.perform((edit, world) -> {
            Field<?> field = NameLookup.type(world, change.cell.type).field(change.cell.field);
            edit.setValue(entity, field, ValueText.parse(field, change.text));
        });
        if (!outcome.isCommitted()) {
            throw new Refusal(Refusal.FAILED, outcome.toString());
        }
        return outcome.revision();
    }
}
