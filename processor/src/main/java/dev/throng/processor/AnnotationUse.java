package dev.throng.processor;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** One of Throng's annotations on an element, or its absence. */
final class AnnotationUse {
    private final @Nullable AnnotationMirror mirror;

    private AnnotationUse(@Nullable AnnotationMirror mirror) {
        this.mirror = mirror;
    }

    static AnnotationUse on(Element element, String simpleName) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            if (Mirrors.nameOf(mirror.getAnnotationType()).equals(Api.PACKAGE + "." + simpleName)) {
                return new AnnotationUse(mirror);
            }
        }
        return new AnnotationUse(null);
    }

    /** Returns each use of an annotation whose container is its nested type {@code All}. */
    static List<AnnotationUse> each(Element element, String simpleName) {
        return Stream.concat(
                        Stream.of(on(element, simpleName)).filter(AnnotationUse::isPresent),
                        on(element, simpleName + ".All")
                                .values("value")
                                .filter(AnnotationMirror.class::isInstance)
                                .map(mirror -> new AnnotationUse((AnnotationMirror) mirror)))
                .toList();
    }

    boolean isPresent() {
        return mirror != null;
    }

    private @Nullable Object value(String member) {
        if (mirror != null) {
            for (var entry : mirror.getElementValues().entrySet()) {
                if (entry.getKey().getSimpleName().contentEquals(member)) {
                    return entry.getValue().getValue();
                }
            }
        }
        return null;
    }

    boolean flag(String member) {
        return value(member) instanceof Boolean flag && flag;
    }

    int number(String member, int otherwise) {
        return value(member) instanceof Integer number ? number : otherwise;
    }

    double real(String member, double otherwise) {
        return value(member) instanceof Number number ? number.doubleValue() : otherwise;
    }

    /** Returns a string, or an enum constant's name; "" if it is not given. */
    String text(String member) {
        Object value = value(member);
        if (value instanceof VariableElement constant) {
            return constant.getSimpleName().toString();
        }
        return value instanceof String text ? text : "";
    }

    List<String> texts(String member) {
        return values(member).map(String::valueOf).toList();
    }

    /** Leaves out classes that do not resolve, which the compiler reports. */
    List<TypeMirror> types(String member) {
        return values(member)
                .filter(value -> value instanceof TypeMirror type && type.getKind() != TypeKind.ERROR)
                .map(TypeMirror.class::cast)
                .toList();
    }

    private Stream<Object> values(String member) {
        Object value = value(member);
        if (value instanceof List<?> list) {
            return list.stream().map(each -> ((AnnotationValue) each).getValue());
        }
        return Stream.ofNullable(value);
    }
}
