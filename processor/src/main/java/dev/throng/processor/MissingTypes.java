package dev.throng.processor;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds what a shell depends on that does not resolve yet, and that a processor may still write. */
final class MissingTypes {
    /** What javac gives for a class or constant in an annotation that does not resolve. */
    private static final String UNRESOLVED = "<error>";

    private final Set<String> names = new HashSet<>();
    private final Set<TypeElement> seen = new HashSet<>();

    private MissingTypes() {}

    /** Returns the names, as the source spells them, that a component's fields and annotations lack. */
    static Set<String> ofComponent(TypeElement record) {
        MissingTypes missing = new MissingTypes();
        missing.readValue(record);
        ElementFilter.methodsIn(record.getEnclosedElements()).stream()
                .filter(method -> AnnotationUse.on(method, "Requires").isPresent())
                .forEach(method -> missing.read(method.getReturnType()));
        return missing.names;
    }

    /** Returns the names that the systems of a class lack. */
    static Set<String> ofSystems(TypeElement owner) {
        MissingTypes missing = new MissingTypes();
        for (TypeElement type = owner; type != null; type = Mirrors.elementOf(type.getSuperclass())) {
            missing.read(type.getSuperclass());
        }
        for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
            if (SystemsReader.isSystem(method)) {
                missing.readAnnotations(method);
                method.getThrownTypes().forEach(missing::read);
                method.getParameters().forEach(missing::readVariable);
            }
        }
        return missing.names;
    }

    /** Says whether a type, or anything that it holds, does not resolve. */
    static boolean isIn(TypeMirror type) {
        MissingTypes missing = new MissingTypes();
        missing.read(type);
        return missing.names.stream().anyMatch(name -> !name.equals(UNRESOLVED));
    }

    private void readValue(@Nullable TypeElement type) {
        if (type == null || !seen.add(type)) {
            return;
        }
        readAnnotations(type);
        type.getRecordComponents().forEach(this::readVariable);
        type.getEnclosedElements().stream()
                .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                .forEach(this::readAnnotations);
    }

    private void readVariable(Element variable) {
        readAnnotations(variable);
        read(variable.asType());
    }

    private void read(@Nullable TypeMirror type) {
        if (type == null) {
            return;
        }
        if (type.getKind() == TypeKind.ERROR) {
            names.add(type.toString());
        } else if (type instanceof ArrayType array) {
            read(array.getComponentType());
        } else if (type instanceof WildcardType wildcard) {
            read(wildcard.getExtendsBound());
            read(wildcard.getSuperBound());
        } else if (type instanceof DeclaredType declared) {
            declared.getTypeArguments().forEach(this::read);
            readValue(Mirrors.elementOf(type));
        }
    }

    private void readAnnotations(Element element) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            if (Mirrors.nameOf(mirror.getAnnotationType()).startsWith(Api.PACKAGE + ".")) {
                mirror.getElementValues().values().forEach(this::readMember);
            }
        }
    }

    private void readMember(AnnotationValue member) {
        Object value = member.getValue();
        if (value instanceof List<?> values) {
            values.forEach(each -> readMember((AnnotationValue) each));
        } else if (value instanceof TypeMirror type) {
            read(type);
        } else if (UNRESOLVED.equals(value)) {
            names.add(UNRESOLVED);
        }
    }
}
