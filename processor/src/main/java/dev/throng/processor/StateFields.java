package dev.throng.processor;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Finds the fields of a class of systems that can carry state from one tick to the next. */
final class StateFields {
    private StateFields() {}

    /** Returns the call that names them in a system's spec, or nothing. */
    static CodeBlock of(TypeElement owner) {
        List<String> names = new ArrayList<>();
        for (TypeElement type = owner;
                type != null && owner.getKind() == ElementKind.CLASS;
                type = Mirrors.elementOf(type.getSuperclass())) {
            for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
                if (isMutable(field) && !field.getModifiers().contains(Modifier.TRANSIENT)) {
                    names.add(type.getSimpleName() + "." + field.getSimpleName());
                }
            }
        }
        return Renames.call(".keepingStateIn", names);
    }

    /** A static list or map is most often a table of constants, and a queue between threads brings inputs. */
    private static boolean isMutable(VariableElement field) {
        String type = Mirrors.nameOf(field.asType());
        return !field.getModifiers().contains(Modifier.FINAL)
                || type.matches(
                        "java\\.util\\.(concurrent\\.atomic\\..*|\\w*Random)|dev\\.throng\\.world\\.RandomStream")
                || (!field.getModifiers().contains(Modifier.STATIC)
                        && type.matches("java\\.util\\.\\w*(List|Set|Map|Deque|Queue)"));
    }
}
