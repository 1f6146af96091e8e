package dev.throng.store.refactoring;

import dev.throng.store.refactoring.SystemPart.Watch;
import dev.throng.world.ComponentType.Role;
import dev.throng.world.FieldKind;
import dev.throng.world.Saving;
import dev.throng.world.Storage;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes random programs, and changes them as a programmer would who gave no thought to saves. */
final class Refactorings {
    private static final List<String> CLASSES = List.of("Shop", "Bank", "Inn");

    private final Random random;
    private int nextId;

    Refactorings(Random random) {
        this.random = random;
    }

    Program first() {
        Program program = new Program();
        for (Role role : List.of(Role.COMPONENT, Role.COMPONENT, Role.SINGLETON, Role.EVENT)) {
            program.types.add(newType(role));
        }
        for (int i = 0; i < 6; i++) {
            addSystem(program);
        }
        program.order.addAll(List.of("sword", "shield"));
        return program;
    }

    Program next(Program last) {
        Program program = last.copy();
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            switch (random.nextInt(14)) {
                case 0, 1 -> changeTypes(program);
                case 2, 3 -> withOneOf(program.types, this::changeOptions);
                case 4, 5, 6, 7 -> withOneOf(program.types, this::changeFields);
                case 8, 9, 10 -> changeSystems(program);
                case 11, 12 -> changeConstants(program);
                default -> program.order.add(random.nextInt(program.order.size() + 1), "item" + nextId++);
            }
        }
        if (random.nextInt(16) == 0) {
            Collections.shuffle(program.order, random);
        }
        return program;
    }

    private void changeTypes(Program program) {
        change(program.types, "Type", () -> newType(oneOf(List.of(Role.values()))));
        program.systems.removeIf(system -> program.type(system.type) == null);
    }

    private void changeOptions(TypePart type) {
        int choice = random.nextInt(3);
        if (choice == 0 && type.role == Role.COMPONENT) {
            type.storage = oneOf(List.of(Storage.values()));
        } else if (choice == 1 && type.role != Role.EVENT) {
            type.saving = oneOf(List.of(Saving.values()));
        } else if (type.amount() != null) {
            type.base++;
            if (random.nextBoolean()) {
                type.fields.add(newField());
            }
        }
    }

    private void changeFields(TypePart type) {
        withOneOf(type.fields, field -> {
            if (random.nextBoolean()) {
                FieldPart amount = type.amount();
                change(type.fields, "field", this::newField);
                if (type.amount() == null) {
                    type.fields.add(amount);
                }
            } else if (Values.NUMBERS.contains(field.kind)) {
                field.kind = oneOf(Values.NUMBERS);
            } else if (field.kind == FieldKind.ENUM && random.nextInt(3) == 0) {
                field.kind = FieldKind.FLAGS;
            }
        });
    }

    private void changeConstants(Program program) {
        withOneOf(
                program.types.stream()
                        .flatMap(type -> type.fields.stream())
                        .filter(field -> !field.constants.isEmpty())
                        .toList(),
                field -> change(field.constants, "CONSTANT", this::newConstant));
    }

    /** Renames, adds, drops or reorders. What is added may take a name that was given up, just now or earlier. */
    private <P extends Part> void change(List<P> parts, String prefix, Supplier<P> make) {
        P part = oneOf(parts);
        String name = part.name;
        switch (random.nextInt(8)) {
            case 0, 1, 2 -> part.name = prefix + nextId++;
            case 3 -> parts.add(random.nextInt(parts.size() + 1), make.get());
            case 4 -> Collections.shuffle(parts, random);
            case 5 -> {
                if (part.formerNames.isEmpty()) {
                    part.name = prefix + nextId++;
                } else {
                    name = oneOf(part.formerNames);
                }
                if (Part.named(parts, name) == null) {
                    P added = make.get();
                    added.name = name;
                    parts.add(added);
                }
            }
            default -> parts.removeIf(each -> each.equals(part) && parts.size() > 1);
        }
    }

    private void changeSystems(Program program) {
        if (program.systems.isEmpty() || random.nextInt(4) == 0) {
            addSystem(program);
            return;
        }
        SystemPart system = oneOf(program.systems);
        switch (random.nextInt(7)) {
            case 0 -> program.systems.removeIf(each -> each.id == system.id || each.origin == system.id);
            case 1 -> system.name = system.className() + ".run" + nextId++;
            case 2 -> system.name = oneOf(CLASSES) + "." + system.method();
            case 3, 4 -> system.name = newSystemName();
            default -> {
                program.systems.add(
                        new SystemPart(nextId++, newSystemName(), system.watch, system.type, system.every, system.id));
                system.name = random.nextBoolean() ? system.name : newSystemName();
            }
        }
        Collections.shuffle(program.systems, random);
    }

    private void addSystem(Program program) {
        withOneOf(
                program.types.stream()
                        .filter(type -> type.role != Role.SINGLETON)
                        .toList(),
                type -> {
                    Watch watch = type.role == Role.EVENT
                            ? Watch.EVENTS
                            : oneOf(List.of(Watch.ADDED, Watch.CHANGED, Watch.REMOVED));
                    int id = nextId++;
                    program.systems.add(new SystemPart(id, newSystemName(), watch, type.id, 1 + random.nextInt(4), id));
                });
    }

    private String newSystemName() {
        return oneOf(CLASSES) + ".run" + nextId++;
    }

    private TypePart newType(Role role) {
        int id = nextId++;
        TypePart type = new TypePart(id, "Type" + id, role);
        type.version = 1 + random.nextInt(2);
        if (role != Role.COMPONENT || random.nextInt(6) > 0) {
            type.fields.add(new FieldPart(id, "field" + id, oneOf(Values.NUMBERS), false));
            for (int left = random.nextInt(4); left > 0; left--) {
                type.fields.add(newField());
            }
        }
        return type;
    }

    private FieldPart newField() {
        int id = nextId++;
        FieldKind number = oneOf(Values.NUMBERS);
        FieldKind kind =
                oneOf(List.of(number, number, FieldKind.STRING, FieldKind.ENUM, FieldKind.ENUM, FieldKind.FLAGS));
        FieldPart field = new FieldPart(id, "field" + id, kind, kind == number && random.nextBoolean());
        while ((kind == FieldKind.ENUM || kind == FieldKind.FLAGS) && field.constants.size() < 3) {
            field.constants.add(newConstant());
        }
        return field;
    }

    private Part newConstant() {
        int id = nextId++;
        return new Part(id, "CONSTANT" + id);
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private <T> void withOneOf(List<T> choices, Consumer<T> action) {
        if (!choices.isEmpty()) {
            action.accept(oneOf(choices));
        }
    }
}
