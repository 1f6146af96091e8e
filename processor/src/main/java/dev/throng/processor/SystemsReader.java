package dev.throng.processor;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Reads the systems of one class, and reports what is wrong with the class or with their signatures. */
final class SystemsReader {
    private final TypeElement owner;

    private final Problems problems;

    SystemsReader(TypeElement owner, Problems problems) {
        this.owner = owner;
        this.problems = problems;
    }

    static boolean isSystem(Element method) {
        return AnnotationUse.on(method, "Each").isPresent()
                || AnnotationUse.on(method, "Once").isPresent();
    }

    List<SystemModel> read() {
        List<SystemModel> systems = new ArrayList<>();
        if (!checkOwner()) {
            return systems;
        }
        Set<String> names = new HashSet<>();
        for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
            String name = owner.getSimpleName() + "." + method.getSimpleName();
            if (!isSystem(method)) {
                if (method.getAnnotationMirrors().stream()
                        .anyMatch(
                                each -> Mirrors.nameOf(each.getAnnotationType()).startsWith(Api.PACKAGE + "."))) {
                    problems.report(method, "%s describes a system, but would never run. Mark it @Each.", name);
                }
            } else if (!names.add(name)) {
                problems.report(method, "Two systems are named %s. Rename one.", name);
            } else if (checkMethod(method, name)) {
                new SystemReader(owner, method, name, problems).read().ifPresent(systems::add);
            }
        }
        return systems;
    }

    private boolean checkOwner() {
        if (Role.of(owner) != null) {
            problems.report(
                    owner,
                    "%s is a record of values, so it cannot hold systems too. Move them to a class.",
                    owner.getSimpleName());
        } else if (Mirrors.isPrivate(owner)) {
            problems.report(
                    owner,
                    "%s is private, so generated code cannot call its systems. Drop the modifier.",
                    owner.getSimpleName());
        } else if (!owner.getTypeParameters().isEmpty()) {
            problems.report(owner, "%s has type parameters, which a class of systems cannot.", owner.getSimpleName());
        }
        return !problems.any();
    }

    private boolean checkMethod(ExecutableElement method, String name) {
        int before = problems.count();
        if (AnnotationUse.on(method, "Each").isPresent()
                && AnnotationUse.on(method, "Once").isPresent()) {
            problems.report(method, "%s can be only one of @Each and @Once.", name);
        } else if (method.getModifiers().contains(Modifier.PRIVATE)) {
            problems.report(method, "%s is private, so generated code cannot call it. Drop the modifier.", name);
        } else if (method.getReturnType().getKind() != TypeKind.VOID) {
            problems.report(
                    method,
                    "%s returns a value, which nothing would read. Make it void, and write through a Ref.",
                    name);
        } else if (!method.getTypeParameters().isEmpty()) {
            problems.report(method, "%s has type parameters, which a system cannot.", name);
        } else if (Mirrors.throwsChecked(method)) {
            problems.report(method, "%s throws a checked exception. Catch it, or wrap it in an unchecked one.", name);
        } else if (AnnotationUse.on(method, "Each").flag("parallel")
                || AnnotationUse.on(method, "Once").flag("parallel")) {
            checkFields(method, name);
        }
        return problems.count() == before;
    }

    private void checkFields(ExecutableElement method, String name) {
        for (TypeElement type = owner; type != null; type = Mirrors.elementOf(type.getSuperclass())) {
            for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
                if (!field.getModifiers().contains(Modifier.FINAL) && owner.getKind() != ElementKind.ENUM) {
                    problems.report(
                            method,
                            "%s is parallel, but %s.%s is not final, so workers could race on it. Make it "
                                    + "final, keep it in a @Singleton, or take a @Scratch buffer.",
                            name,
                            type.getSimpleName(),
                            field.getSimpleName());
                    return;
                }
            }
        }
    }
}
