package dev.throng.processor;

import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Small questions about the compiler's elements. */
final class Mirrors {
    private Mirrors() {}

    /** Returns the class or interface of a type, or null if it is primitive, an array or unresolved. */
    static @Nullable TypeElement elementOf(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED ? (TypeElement) ((DeclaredType) type).asElement() : null;
    }

    /** Returns a class's qualified name, or "" for any other type. */
    static String nameOf(TypeMirror type) {
        TypeElement element = elementOf(type);
        return element == null ? "" : element.getQualifiedName().toString();
    }

    /** Returns the class or package that holds a member or class. */
    static Element around(Element element) {
        return Objects.requireNonNull(element.getEnclosingElement());
    }

    static TypeElement ownerOf(Element member) {
        return (TypeElement) around(member);
    }

    static boolean isPublic(Element type) {
        return !(type instanceof TypeElement)
                || (type.getModifiers().contains(Modifier.PUBLIC) && isPublic(around(type)));
    }

    static boolean isPrivate(Element type) {
        return type instanceof TypeElement
                && (type.getModifiers().contains(Modifier.PRIVATE) || isPrivate(around(type)));
    }

    /** Says whether a class or constructor can be named by the shell of a class, which is in that one's package. */
    static boolean isVisible(Element element, Element from) {
        if (element instanceof PackageElement) {
            return true;
        }
        Set<Modifier> modifiers = element.getModifiers();
        boolean open = modifiers.contains(Modifier.PUBLIC)
                || (!modifiers.contains(Modifier.PRIVATE) && packageOf(element).equals(packageOf(from)));
        return open && isVisible(around(element), from);
    }

    private static Element packageOf(Element element) {
        return element instanceof PackageElement ? element : packageOf(around(element));
    }

    static boolean throwsChecked(ExecutableElement method) {
        return !method.getThrownTypes().stream().allMatch(Mirrors::isUnchecked);
    }

    private static boolean isUnchecked(TypeMirror thrown) {
        TypeElement type = elementOf(thrown);
        return type != null
                && (Set.of("java.lang.RuntimeException", "java.lang.Error").contains(nameOf(thrown))
                        || isUnchecked(type.getSuperclass()));
    }

    /** Says whether a parameter has anybody's annotation named Nullable, on itself or on its type. */
    static boolean isNullable(VariableElement parameter) {
        return Stream.concat(
                        parameter.getAnnotationMirrors().stream(), parameter.asType().getAnnotationMirrors().stream())
                .anyMatch(mirror ->
                        mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
    }
}
