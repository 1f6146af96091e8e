package dev.throng.store.refactoring;

import static java.util.Objects.requireNonNull;

import dev.throng.world.ComponentType;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.runtime.Binding;
import dev.throng.world.runtime.Loop;
import dev.throng.world.runtime.SystemSetup;
import dev.throng.world.runtime.SystemSpec;
import dev.throng.world.runtime.Visit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A program in the engine's terms. Its systems only note their calls. */
final class Assembly {
    final Program program;
    final Map<Integer, ComponentType<Map<String, Object>>> types = new HashMap<>();
    final Map<Integer, List<Row>> calls = new HashMap<>();

    Assembly(Program program) {
        this.program = program;
        program.types.forEach(type -> types.put(type.id, type.toType()));
    }

    /** The author of a migration knows the layouts that were saved. */
    WorldBuilder builder(List<TypePart> layouts) {
        WorldBuilder builder = World.builder().workers(1).onCreate(world -> {});
        for (TypePart part : program.types) {
            ComponentType<Map<String, Object>> type = types.get(part.id);
            TypePart layout = Part.withId(layouts, part.id);
            builder.types(type);
            part.discards.forEach(
                    name -> builder.discard(type, name.equals(TypePart.ALL) ? new String[0] : new String[] {name}));
            if (part.migrates) {
                builder.migrate(type, (version, saved) -> migrate(layout, part, saved));
            }
        }
        program.systems.forEach(system -> builder.systems(spec(system)));
        program.discards.forEach(builder::discard);
        return program.order.isEmpty() ? builder : builder.savedOrder("item", program.order);
    }

    /** It goes by today's names, and so relies on former names holding in migrations. */
    private static Map<String, Object> migrate(TypePart layout, TypePart now, Map<String, Object> saved) {
        Row row = Row.of(layout, 0, old -> {
            FieldPart field = Part.withId(now.fields, old.id);
            if (field == null) {
                return Values.zero(old);
            }
            List<Part> constants = old.constants.stream()
                    .flatMap(constant -> Stream.of(field.constants, old.constants)
                            .flatMap(List::stream)
                            .filter(each -> each.id == constant.id)
                            .limit(1))
                    .toList();
            return Values.fromEngine(constants, requireNonNull(saved.get(field.name), field.name));
        });
        return row.carry(layout, now, new HashSet<>()).toEngine(now);
    }

    private SystemSpec spec(SystemPart system) {
        ComponentType<Map<String, Object>> type = types.get(system.type);
        List<Row> heard = new ArrayList<>();
        calls.put(system.id, heard);
        Function<SystemSetup, Loop> body = setup -> {
            Binding binding = system.filters() || type.fields().isEmpty() ? null : setup.read(type);
            Visit visit = setup.visit();
            return (from, to) -> {
                for (int row = from; row < to; row++) {
                    heard.add(
                            binding == null
                                    ? new Row(system.type, visit.entity(row), Map.of())
                                    : Row.fromEngine(
                                            program.type(system.type),
                                            visit.entity(row),
                                            type.codec().read(binding.columns(), binding.row(row))));
                }
            };
        };
        SystemSpec spec = switch (system.watch) {
            case ADDED -> SystemSpec.each(system.name, body).added(type);
            case CHANGED -> SystemSpec.each(system.name, body).changed(type);
            case REMOVED -> SystemSpec.eachRemoved(system.name, type, body);
            case EVENTS -> SystemSpec.eachEvent(system.name, type, body);
        };
        return spec.every(system.every).formerly(system.formerly());
    }
}
