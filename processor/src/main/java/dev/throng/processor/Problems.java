package dev.throng.processor;

import java.util.Locale;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** The mistakes found in one class. */
final class Problems {
    private final @Nullable Messager messager;
    private int count;

    /** Without a messager, it only counts them. */
    Problems(@Nullable Messager messager) {
        this.messager = messager;
    }

    void report(Element where, String format, Object... values) {
        count++;
        if (messager != null) {
            messager.printMessage(Diagnostic.Kind.ERROR, String.format(Locale.ROOT, format, values), located(where));
        }
    }

    /** Counts a mistake that the compiler, or another class's reader, will report. */
    void reportedElsewhere() {
        count++;
    }

    int count() {
        return count;
    }

    boolean any() {
        return count > 0;
    }

    /** Javac 17 has no position for a record's component, but has one for its field. */
    private static Element located(Element element) {
        if (element instanceof RecordComponentElement) {
            for (Element field : ElementFilter.fieldsIn(Mirrors.ownerOf(element).getEnclosedElements())) {
                if (field.getSimpleName().equals(element.getSimpleName())) {
                    return field;
                }
            }
        }
        return element;
    }
}
