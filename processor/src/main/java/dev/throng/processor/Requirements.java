package dev.throng.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Checks what {@code @Requires} and {@code @DefaultValue} say of a record, and writes the calls that pass it on. */
final class Requirements {
    /** Where is the record itself, or the method that gives the value. */
    private record Requirement(Element where, TypeMirror type) {}

    private Requirements() {}

    private static List<Requirement> of(TypeElement record) {
        List<Requirement> found = new ArrayList<>();
        marked(record, "Requires").forEach(method -> found.add(new Requirement(method, method.getReturnType())));
        AnnotationUse.on(record, "Requires").types("value").forEach(type -> found.add(new Requirement(record, type)));
        return found;
    }

    private static List<ExecutableElement> marked(TypeElement record, String annotation) {
        return ElementFilter.methodsIn(record.getEnclosedElements()).stream()
                .filter(method -> AnnotationUse.on(method, annotation).isPresent())
                .toList();
    }

    private static boolean isDefault(TypeElement record, ExecutableElement method) {
        return Role.of(record) == Role.COMPONENT
                && givesAValue(method)
                && record.equals(Mirrors.elementOf(method.getReturnType()))
                && marked(record, "DefaultValue").indexOf(method) == 0;
    }

    static void check(TypeElement record, Problems problems) {
        for (ExecutableElement method : marked(record, "DefaultValue")) {
            if (!isDefault(record, method)) {
                problems.report(
                        method,
                        "%s cannot be the default of %s. A component can have one such method: static and not private, with no parameters, that returns the component.",
                        method.getSimpleName(),
                        record.getSimpleName());
            }
        }
        Set<String> seen = new HashSet<>();
        for (Requirement requirement : of(record)) {
            String fault = fault(record, requirement);
            if (MissingTypes.isIn(requirement.type)) {
                problems.reportedElsewhere();
            } else if (fault != null) {
                problems.report(requirement.where, "%s %s", record.getSimpleName(), fault);
            } else if (!seen.add(Mirrors.nameOf(requirement.type))) {
                problems.report(
                        requirement.where, "%s requires %s twice. Keep one.", record.getSimpleName(), requirement.type);
            }
        }
    }

    private static @Nullable String fault(TypeElement record, Requirement requirement) {
        TypeElement required = Mirrors.elementOf(requirement.type);
        if (Role.of(record) != Role.COMPONENT) {
            return "is not a component, so it cannot require one. Drop @Requires.";
        } else if (requirement.where instanceof ExecutableElement method && !givesAValue(method)) {
            return "cannot get a default from " + method.getSimpleName()
                    + ". Make it static and not private, with no parameters, checked exceptions or classes in @Requires.";
        } else if (required == null || Role.of(required) != Role.COMPONENT || !Mirrors.isVisible(required, record)) {
            return "requires " + requirement.type
                    + ", which is not a component that it can see. Annotate that with @Component.";
        } else if (leadsTo(required, record, new HashSet<>())) {
            return "requires itself, through " + required.getSimpleName()
                    + ", so neither could be removed. Break the circle.";
        }
        return null;
    }

    private static boolean givesAValue(ExecutableElement method) {
        return method.getModifiers().contains(Modifier.STATIC)
                && !method.getModifiers().contains(Modifier.PRIVATE)
                && method.getParameters().isEmpty()
                && !Mirrors.throwsChecked(method)
                && AnnotationUse.on(method, "Requires").types("value").isEmpty();
    }

    private static boolean leadsTo(@Nullable TypeElement from, TypeElement goal, Set<TypeElement> passed) {
        return from != null
                && (from.equals(goal)
                        || (passed.add(from)
                                && of(from).stream()
                                        .anyMatch(next -> leadsTo(Mirrors.elementOf(next.type), goal, passed))));
    }

    /** Leaves out what is faulty, so that one mistake gives one error. */
    static CodeBlock call(ComponentModel model) {
        CodeBlock.Builder calls = CodeBlock.builder();
        for (Requirement requirement : of(model.element())) {
            TypeElement required = Mirrors.elementOf(requirement.type);
            if (required != null
                    && fault(model.element(), requirement) == null
                    && !model.value().equals(ClassName.OBJECT)) {
                calls.add(
                        requirement.where instanceof ExecutableElement method
                                ? CodeBlock.of("\n.with($T.$L())", model.value(), method.getSimpleName())
                                : CodeBlock.of(
                                        "\n.with($T.of($T.class).defaultValue())",
                                        Api.COMPONENT_TYPE,
                                        ClassName.get(required)));
            }
        }
        CodeBlock.Builder all = CodeBlock.builder();
        for (ExecutableElement method : marked(model.element(), "DefaultValue")) {
            if (isDefault(model.element(), method) && !model.value().equals(ClassName.OBJECT)) {
                all.add("\n.defaultValue(() -> $T.$L())", model.value(), method.getSimpleName());
            }
        }
        return (calls.isEmpty() ? all : all.add("\n.requires(() -> $T.of()$>$>$L$<$<)", Api.PREFAB, calls.build()))
                .build();
    }
}
