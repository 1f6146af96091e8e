package dev.throng.processor;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Writes the calls that pass on what {@code @Formerly} says. */
final class Renames {
    private Renames() {}

    static CodeBlock ofType(TypeElement record) {
        return call("\n.formerly", formerNames(record));
    }

    /** A nested field's former names are every path that its own and its parents' names can make. */
    static CodeBlock ofField(TypeElement record, Leaf leaf) {
        List<String> paths = List.of("");
        TypeMirror type = record.asType();
        for (String step : leaf.path()) {
            RecordComponentElement field = requireNonNull(Mirrors.elementOf(type)).getRecordComponents().stream()
                    .filter(each -> each.getSimpleName().contentEquals(step))
                    .findFirst()
                    .orElseThrow();
            List<String> names = withFormer(field).toList();
            paths = paths.stream()
                    .flatMap(path -> names.stream().map(name -> path.isEmpty() ? name : path + "." + name))
                    .toList();
            type = field.asType();
        }
        CodeBlock.Builder calls = call(".formerly", paths.subList(1, paths.size())).toBuilder();
        if (leaf.form().hasConstants()) {
            TypeMirror constants = ComponentReader.elementOf(type);
            for (Element constant : requireNonNull(Mirrors.elementOf(constants)).getEnclosedElements()) {
                if (constant.getKind() == ElementKind.ENUM_CONSTANT
                        && !formerNames(constant).isEmpty()) {
                    calls.add(call(".constantFormerly", withFormer(constant).toList()));
                }
            }
        }
        return calls.build();
    }

    /** A system's former names are those that its own and its class's can make. */
    static CodeBlock ofSystem(TypeElement owner, Element method) {
        List<String> names = withFormer(owner)
                .flatMap(type -> withFormer(method).map(name -> name.contains(".") ? name : type + "." + name))
                .distinct()
                .toList();
        return call(".formerly", names.subList(1, names.size()));
    }

    private static Stream<String> withFormer(Element element) {
        return Stream.concat(Stream.of(element.getSimpleName().toString()), formerNames(element).stream());
    }

    private static List<String> formerNames(Element element) {
        return AnnotationUse.on(element, "Formerly").texts("value");
    }

    static CodeBlock call(String method, List<String> texts) {
        CodeBlock arguments =
                texts.stream().map(text -> CodeBlock.of("$S", text)).collect(CodeBlock.joining(", "));
        return texts.isEmpty() ? arguments : CodeBlock.of(method + "($L)", arguments);
    }
}
