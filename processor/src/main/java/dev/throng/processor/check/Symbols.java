package dev.throng.processor.check;

import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Small questions about what names refer to. */
final class Symbols {
    static final String WORLD = "dev.throng.world.";
    static final String SPATIAL = "dev.throng.spatial.";

    private static final Set<String> BUFFERS = Set.of(SPATIAL + "Hits", SPATIAL + "Pairs");

    private Symbols() {}

    /** Returns a class's qualified name, or "" for anything else. */
    static String nameOf(@Nullable Element element) {
        return element instanceof TypeElement type ? type.getQualifiedName().toString() : "";
    }

    static String nameOf(@Nullable TypeMirror type) {
        return type instanceof DeclaredType declared ? nameOf(declared.asElement()) : "";
    }

    /** Returns the qualified name of the class that declares a member, or "". */
    static String ownerOf(@Nullable Element member) {
        return member == null ? "" : nameOf(member.getEnclosingElement());
    }

    static boolean isBuffer(@Nullable TypeMirror type) {
        return BUFFERS.contains(nameOf(type));
    }

    static boolean is(@Nullable Element element, ElementKind kind) {
        return element != null && element.getKind() == kind;
    }

    static @Nullable AnnotationMirror annotation(Element element, String name) {
        return element.getAnnotationMirrors().stream()
                .filter(each -> nameOf(each.getAnnotationType()).equals(name))
                .findFirst()
                .orElse(null);
    }

    /** Returns the {@code @Each} or {@code @Once} of a method, or null if it is no system. */
    static @Nullable AnnotationMirror systemAnnotation(@Nullable Element method) {
        if (method == null) {
            return null;
        }
        AnnotationMirror each = annotation(method, WORLD + "Each");
        return each != null ? each : annotation(method, WORLD + "Once");
    }
}
