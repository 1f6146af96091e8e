package dev.throng.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Flattens an annotated record, and reports what is wrong with it. A faulty field is kept as an object. */
final class ComponentReader {
    /** A method can have 255 parameters, of which a {@code long} or {@code double} takes two. */
    private static final int MOST_COLUMNS = 120;

    private static final Set<String> BOXES = Stream.of(
                    "Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double")
            .map(name -> "java.lang." + name)
            .collect(Collectors.toUnmodifiableSet());

    private final TypeElement record;
    private final Problems problems;
    private final Role role;
    private final AnnotationUse marker;
    private final boolean isTransient;
    private final List<Leaf> leaves = new ArrayList<>();
    private final List<TypeElement> nesting = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final Set<String> constants = new HashSet<>(Set.of("TYPE"));
    private final MethodNames methods;

    /** The record's own field that is being read, to which mistakes in nested records are pinned. */
    private Element outermost;

    ComponentReader(TypeElement record, Problems problems) {
        this.record = record;
        this.problems = problems;
        role = Objects.requireNonNull(Role.of(record));
        marker = AnnotationUse.on(record, role.annotation);
        isTransient = marker.text("saving").equals("TRANSIENT");
        methods = new MethodNames(marker.flag("interpolated"));
        outermost = record;
    }

    ComponentModel read() {
        List<ComponentModel.Part> parts = checkRecord() ? partsOf(record, List.of()) : List.of();
        if (leaves.size() > MOST_COLUMNS) {
            problems.report(
                    record,
                    "%s has %d fields, and the limit is %d. Split it, or use a list.",
                    simpleName(),
                    leaves.size(),
                    MOST_COLUMNS);
            parts = List.of();
            leaves.clear();
        } else if (leaves.isEmpty() && !problems.any() && (role == Role.SINGLETON || marker.flag("interpolated"))) {
            problems.report(record, "%s has no fields, so it can be a tag but no more. Give it a field.", simpleName());
        }
        if (marker.number("version", 1) < 1) {
            problems.report(
                    record,
                    "%s has the version %d, but versions count from 1.",
                    simpleName(),
                    marker.number("version", 1));
        } else if (isTransient && marker.flag("staged")) {
            problems.report(
                    record, "%s is TRANSIENT, so its writes cannot be staged. Drop one of the two.", simpleName());
        }
        Requirements.check(record, problems);
        String name = marker.text("name").isBlank() ? simpleName() : marker.text("name");
        return new ComponentModel(
                record,
                role,
                name,
                marker.text("storage"),
                isTransient,
                marker.flag("interpolated"),
                parts,
                List.copyOf(leaves));
    }

    private String simpleName() {
        return record.getSimpleName().toString();
    }

    private boolean checkRecord() {
        if (record.getKind() != ElementKind.RECORD) {
            problems.report(
                    record, "%s is marked @%s, but is not a record. Declare it as one.", simpleName(), role.annotation);
        } else if (Mirrors.isPrivate(record)) {
            problems.report(record, "%s is private, so generated code cannot use it. Drop the modifier.", simpleName());
        } else if (!record.getTypeParameters().isEmpty()) {
            problems.report(record, "%s has type parameters, but a column needs one type. Drop them.", simpleName());
        } else {
            if (Arrays.stream(Role.values())
                            .filter(each ->
                                    AnnotationUse.on(record, each.annotation).isPresent())
                            .count()
                    > 1) {
                problems.report(record, "%s can be only one of @Component, @Singleton and @Event.", simpleName());
            }
            return true;
        }
        return false;
    }

    private List<ComponentModel.Part> partsOf(TypeElement owner, List<String> prefix) {
        nesting.add(owner);
        List<ComponentModel.Part> parts = new ArrayList<>();
        for (RecordComponentElement field : owner.getRecordComponents()) {
            outermost = prefix.isEmpty() ? field : outermost;
            String name = field.getSimpleName().toString();
            List<String> path = Stream.concat(prefix.stream(), Stream.of(name)).toList();
            TypeElement nested = Mirrors.elementOf(field.asType());
            TypeName type = TypeName.get(field.asType());
            if (nested != null && canFlatten(nested)) {
                checkMarkers(field, path, null, type);
                parts.add(new ComponentModel.Part(name, type, null, partsOf(nested, path)));
            } else {
                parts.add(new ComponentModel.Part(name, type, leaf(field, path), List.of()));
            }
        }
        nesting.remove(owner);
        return parts;
    }

    private boolean canFlatten(TypeElement type) {
        return type.getKind() == ElementKind.RECORD
                && type.getTypeParameters().isEmpty()
                && !nesting.contains(type)
                && Mirrors.isVisible(type, record);
    }

    private Leaf leaf(RecordComponentElement field, List<String> path) {
        TypeMirror type = field.asType();
        TypeMirror element = elementOf(type);
        Leaf.Form form = formOf(type, element);
        TypeElement declared = Mirrors.elementOf(element);
        boolean hidden = declared != null && !Mirrors.isVisible(declared, record);
        if (hidden) {
            report(path, "has the type %s, which generated code cannot use. Make it public.", element);
            form = Leaf.Form.OBJECT;
        } else if (MissingTypes.isIn(type)) {
            problems.reportedElsewhere();
        } else if (form == Leaf.Form.OBJECT && !isTransient) {
            reportUnsaved(path, type, declared);
        } else if (form.hasConstants()) {
            checkConstants(path, form, Objects.requireNonNull(declared));
        }
        TypeName elementName = form == Leaf.Form.BOXED_LIST && BOXES.contains(Mirrors.nameOf(element))
                ? TypeName.get(element).unbox()
                : TypeName.get(element);
        AnnotationUse indexed = AnnotationUse.on(field, "Indexed");
        boolean marked = checkMarkers(field, path, form, elementName);
        Leaf.Indexing indexing = indexed.flag("unique") ? Leaf.Indexing.UNIQUE : Leaf.Indexing.INDEXED;
        String name = javaName(path, form);
        Leaf leaf = new Leaf(
                Api.shellOf(record),
                leaves.size(),
                path,
                name,
                constantName(name),
                form,
                hidden || MissingTypes.isIn(type) ? ClassName.OBJECT : TypeName.get(type),
                elementName,
                marked && holdsEntities(field),
                marked ? onDeath(field, path) : "",
                marked && indexed.isPresent() ? indexing : Leaf.Indexing.NONE,
                marked ? limits(AnnotationUse.on(field, "Within")) : CodeBlock.of(""));
        leaves.add(leaf);
        return leaf;
    }

    private static boolean holdsEntities(Element field) {
        return AnnotationUse.on(field, "Entity").isPresent()
                || AnnotationUse.on(field, "Link").isPresent();
    }

    /** Returns "" for a field that is not a link, or cannot be one. */
    private String onDeath(Element field, List<String> path) {
        AnnotationUse link = AnnotationUse.on(field, "Link");
        boolean clears = link.text("onDeath").isEmpty() || link.text("onDeath").equals("CLEAR");
        if (!link.isPresent()) {
            return "";
        } else if (role == Role.EVENT) {
            report(path, "cannot be a link, because an event may tell of the dead. Use @Entity.");
        } else if (marker.flag("interpolated")) {
            report(path, "cannot be a link, because a link has no previous value. Move it to another component.");
        } else if (!clears && role == Role.SINGLETON) {
            report(path, "can only CLEAR, because no entity holds a singleton. Drop onDeath.");
        } else if (!clears && isTransient) {
            report(path, "can only CLEAR, because no saved state may depend on a TRANSIENT one. Drop onDeath.");
        } else if (clears && AnnotationUse.on(field, "Indexed").flag("unique")) {
            report(path, "is unique, and CLEAR could make two of them Entity.NONE. Use onDeath = REMOVE or DESTROY.");
        } else {
            return clears ? "CLEAR" : link.text("onDeath");
        }
        return "";
    }

    private static CodeBlock limits(AnnotationUse within) {
        return within.isPresent()
                ? CodeBlock.of("$L, $L", literal(min(within)), literal(max(within)))
                : CodeBlock.of("");
    }

    private static double min(AnnotationUse within) {
        return within.real("min", Double.NEGATIVE_INFINITY);
    }

    private static double max(AnnotationUse within) {
        return within.real("max", Double.POSITIVE_INFINITY);
    }

    private static CodeBlock literal(double number) {
        return Double.isInfinite(number)
                ? CodeBlock.of("$T.$L_INFINITY", Double.class, number < 0 ? "NEGATIVE" : "POSITIVE")
                : CodeBlock.of("$L", String.valueOf(number));
    }

    /** Returns what an array, list or set holds, and any other type as it is. */
    static TypeMirror elementOf(TypeMirror type) {
        if (type instanceof ArrayType array) {
            return array.getComponentType();
        }
        boolean collection =
                Set.of("java.util.List", "java.util.Set", "java.util.EnumSet").contains(Mirrors.nameOf(type));
        return collection && ((DeclaredType) type).getTypeArguments().size() == 1
                ? ((DeclaredType) type).getTypeArguments().get(0)
                : type;
    }

    private Leaf.Form formOf(TypeMirror type, TypeMirror element) {
        TypeElement declared = Mirrors.elementOf(element);
        boolean ofEnum = declared != null && declared.getKind() == ElementKind.ENUM;
        // A transient component holds such a list as the object that it was given.
        boolean ofStrings = !isTransient && Mirrors.nameOf(element).equals("java.lang.String");
        if (type.getKind() == TypeKind.ARRAY) {
            return element.getKind().isPrimitive() || ofStrings
                    ? Leaf.Form.ARRAY
                    : ofEnum && !isTransient ? Leaf.Form.ENUM_ARRAY : Leaf.Form.OBJECT;
        }
        return switch (Mirrors.nameOf(type)) {
            case "java.lang.String" -> Leaf.Form.STRING;
            case "java.util.List" ->
                BOXES.contains(Mirrors.nameOf(element)) || ofStrings
                        ? Leaf.Form.BOXED_LIST
                        : ofEnum && !isTransient ? Leaf.Form.ENUM_LIST : Leaf.Form.OBJECT;
            case "java.util.Set", "java.util.EnumSet" -> ofEnum ? Leaf.Form.FLAGS : Leaf.Form.OBJECT;
            default -> type.getKind().isPrimitive() ? Leaf.Form.PRIMITIVE : ofEnum ? Leaf.Form.ENUM : Leaf.Form.OBJECT;
        };
    }

    private void reportUnsaved(List<String> path, TypeMirror type, @Nullable TypeElement declared) {
        if (nesting.contains(declared)) {
            report(
                    path,
                    "holds the record that it is part of, so it cannot be flattened. Refer to another entity instead.");
        } else {
            report(
                    path,
                    "is a %s, which cannot be saved. Use a primitive, enum, set of enums, String, list of primitives, enums or strings, or record%s.",
                    type,
                    role == Role.EVENT ? "" : ", or declare saving = TRANSIENT");
        }
    }

    private void checkConstants(List<String> path, Leaf.Form form, TypeElement type) {
        long count = type.getEnclosedElements().stream()
                .filter(each -> each.getKind() == ElementKind.ENUM_CONSTANT)
                .count();
        if (form == Leaf.Form.FLAGS && count > Long.SIZE) {
            report(path, "is a set of %d constants, and the limit is 64. Split the enum.", count);
        } else if (form != Leaf.Form.FLAGS && count == 0) {
            report(path, "is an enum without constants, so it can have no value. Add one.");
        }
    }

    /** The form is null for a nested record. */
    private boolean checkMarkers(Element field, List<String> path, Leaf.@Nullable Form form, TypeName element) {
        boolean indexable = form == Leaf.Form.PRIMITIVE || form == Leaf.Form.ENUM || form == Leaf.Form.STRING;
        AnnotationUse within = AnnotationUse.on(field, "Within");
        boolean number = form == Leaf.Form.PRIMITIVE && !element.equals(TypeName.BOOLEAN) && !holdsEntities(field);
        if (within.isPresent() && !(number && min(within) <= max(within))) {
            report(path, "cannot be @Within those limits. That takes a number, and a min that is not above the max.");
        } else if (holdsEntities(field) && !element.equals(TypeName.LONG)) {
            report(
                    path,
                    "is marked @%s, but an entity is a long. Use long, long[] or List<Long>.",
                    AnnotationUse.on(field, "Link").isPresent() ? "Link" : "Entity");
        } else if (AnnotationUse.on(field, "Indexed").isPresent() && !indexable) {
            report(path, "cannot be indexed. Only a primitive, enum, String or entity can.");
        } else if (AnnotationUse.on(field, "Indexed").isPresent() && role != Role.COMPONENT) {
            report(path, "cannot be indexed, because only components belong to entities. Drop @Indexed.");
        } else {
            return true;
        }
        return false;
    }

    private String javaName(List<String> path, Leaf.Form form) {
        String name = path.get(0) + path.stream().skip(1).map(Api::capitalised).collect(Collectors.joining());
        String clash = names.add(name) ? methods.claim(name, form) : name;
        if (clash == null) {
            return name;
        }
        report(path, "needs the generated method %s, which is taken. Rename the field.", clash);
        return name + "_" + leaves.size();
    }

    private String constantName(String name) {
        String constant = name.replaceAll("(?<=[\\p{Ll}\\d])(?=\\p{Lu})", "_").toUpperCase(Locale.ROOT);
        while (!constants.add(constant)) {
            constant += "_";
        }
        return constant;
    }

    private void report(List<String> path, String format, Object... values) {
        problems.report(
                outermost,
                "%s.%s %s",
                simpleName(),
                String.join(".", path),
                String.format(Locale.ROOT, format, values));
    }
}
