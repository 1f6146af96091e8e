package dev.throng.store.refactoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.Action;
import dev.throng.world.ComponentType;
import dev.throng.world.ComponentType.Role;
import dev.throng.world.Entity;
import dev.throng.world.Outcome;
import dev.throng.world.Prefab;
import dev.throng.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;

/** Does the same random things to an open world and to the model, and compares the two. */
record Play(World world, Assembly assembly, NaiveSave model, Random random) {
    void run() {
        compareValues();
        for (int ticks = random.nextInt(4); ticks > 0; ticks--) {
            write();
            tick();
        }
        // This leaves systems with something to read in the next build.
        write();
        compareValues();
        world.validate();
    }

    private void compareValues() {
        assertThat(world.entityCount()).isEqualTo(model.entities.size());
        for (TypePart part : assembly.program.types) {
            ComponentType<Map<String, Object>> type = assembly.types.get(part.id);
            List<Row> found = new ArrayList<>();
            if (part.role == Role.SINGLETON) {
                if (model.rowsOf(part.id).isEmpty()) {
                    model.set(Row.of(part, Entity.NONE, Values::zero));
                }
                found.add(Row.fromEngine(part, Entity.NONE, world.singleton(type)));
            } else if (part.role == Role.COMPONENT) {
                model.entities.stream()
                        .filter(entity -> world.has(entity, type))
                        .forEach(entity -> found.add(Row.fromEngine(part, entity, world.get(entity, type))));
            }
            assertThat(found).as(part.name).containsExactlyInAnyOrderElementsOf(model.rowsOf(part.id));
        }
    }

    private void tick() {
        world.tick(1);
        for (SystemPart system : assembly.program.systems) {
            List<Row> calls = assembly.calls.get(system.id);
            Backlog backlog = model.backlogs.get(system.id);
            if (world.time().tick() % system.every == 0) {
                assertThat(backlog.isMetBy(calls))
                        .withFailMessage(
                                () -> system + " was given%n%s%nand had yet to see%n%s".formatted(calls, backlog.items))
                        .isTrue();
                backlog.items.clear();
                calls.clear();
            }
        }
    }

    private void write() {
        if (model.entities.size() > 2 && random.nextBoolean()) {
            long entity = model.entities.get(random.nextInt(model.entities.size()));
            world.destroy(entity);
            model.destroy(entity);
        }
        List<Action> actions = new ArrayList<>();
        long born = world.spawn(Prefab.of());
        model.entities.add(born);
        for (TypePart part : assembly.program.types) {
            ComponentType<Map<String, Object>> type = assembly.types.get(part.id);
            List<Row> rows = model.rowsOf(part.id);
            if (part.role == Role.SINGLETON) {
                overwrite(part, Entity.NONE, actions);
            } else if (part.role == Role.EVENT) {
                Row event = anyRow(part, Entity.NONE);
                actions.add((edit, view) -> edit.send(type, event.toEngine(part)));
                model.send(event);
            } else if (!rows.isEmpty() && random.nextBoolean()) {
                Row row = rows.get(random.nextInt(rows.size()));
                if (random.nextInt(3) == 0) {
                    world.remove(row.entity(), type);
                    model.remove(row);
                } else {
                    overwrite(part, row.entity(), actions);
                }
            }
            if (part.role == Role.COMPONENT && random.nextInt(3) > 0) {
                Row row = anyRow(part, born);
                world.add(born, type, row.toEngine(part));
                model.set(row);
            }
        }
        List<CompletableFuture<Outcome>> outcomes =
                actions.stream().map(world::submit).toList();
        world.flush();
        assertThat(outcomes).allMatch(outcome -> outcome.join().isCommitted());
    }

    private void overwrite(TypePart part, long entity, List<Action> actions) {
        Row row = anyRow(part, entity);
        ComponentType<Map<String, Object>> type = assembly.types.get(part.id);
        if (type.isStaged()) {
            actions.add((edit, view) -> edit.set(entity, type, row.toEngine(part)));
        } else if (entity == Entity.NONE) {
            world.setSingleton(type, row.toEngine(part));
        } else {
            world.set(entity, type, row.toEngine(part));
        }
        model.set(row);
    }

    private Row anyRow(TypePart part, long entity) {
        return Row.of(part, entity, field -> random.nextInt(4) == 0 ? Values.zero(field) : Values.any(field, random));
    }
}
