package dev.throng.processor;

import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** What an annotated record is. */
enum Role {
    COMPONENT("Component"),
    SINGLETON("Singleton"),
    EVENT("Event");

    final String annotation;

    Role(String annotation) {
        this.annotation = annotation;
    }

    static @Nullable Role of(Element type) {
        for (Role role : values()) {
            if (AnnotationUse.on(type, role.annotation).isPresent()) {
                return role;
            }
        }
        return null;
    }
}
