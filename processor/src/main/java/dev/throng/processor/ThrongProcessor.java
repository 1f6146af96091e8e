package dev.throng.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Writes one class for each component and one for each class of systems.
 *
 * <p>Systems take generated types, which resolve only in the round after they were written, so their classes wait for a
 * round in which no component was. Mistakes wait until the last round: an earlier error would end the rounds, and every
 * class not yet written would add an error of its own.
 */
public final class ThrongProcessor extends AbstractProcessor {
    private static final List<String> OF_RECORDS = List.of("Component", "Singleton", "Event");
    private static final List<String> OF_METHODS = List.of(
            "Each",
            "Once",
            "With",
            "Without",
            "AnyOf",
            "Added",
            "Changed",
            "Removed",
            "Reads",
            "Writes",
            "OrderBy",
            "ParentsFirst");

    // By name, since elements do not outlive their round.
    private final Set<String> waitingSystems = new LinkedHashSet<>();
    private final Set<String> faultyComponents = new LinkedHashSet<>();
    private final Set<String> faultySystems = new LinkedHashSet<>();

    /** For each class whose shell could not be written, why not. */
    private final Map<String, String> unwritten = new LinkedHashMap<>();

    /** For the compiler's service loader. */
    public ThrongProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of(Api.PACKAGE + ".*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed ones are a warning to users who compile with -Xlint:all.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (round.processingOver()) {
            faultyComponents.forEach(name -> new ComponentReader(find(name), aloud()).read());
            faultySystems.forEach(name -> new SystemsReader(find(name), aloud()).read());
            unwritten.forEach((name, message) -> aloud().report(find(name), "%s", message));
            return false;
        }
        Set<TypeElement> records = ElementFilter.typesIn(annotated(round, OF_RECORDS));
        records.forEach(this::writeComponent);
        for (ExecutableElement method : ElementFilter.methodsIn(annotated(round, OF_METHODS))) {
            waitingSystems.add(Mirrors.ownerOf(method).getQualifiedName().toString());
        }
        if (records.isEmpty()) {
            waitingSystems.forEach(name -> writeSystems(find(name)));
            waitingSystems.clear();
        }
        return true;
    }

    private Problems aloud() {
        return new Problems(processingEnv.getMessager());
    }

    private Set<Element> annotated(RoundEnvironment round, List<String> annotations) {
        Set<Element> elements = new LinkedHashSet<>();
        for (String name : annotations) {
            TypeElement annotation = processingEnv.getElementUtils().getTypeElement(Api.PACKAGE + "." + name);
            if (annotation != null) {
                elements.addAll(round.getElementsAnnotatedWith(annotation));
            }
        }
        return elements;
    }

    private TypeElement find(String name) {
        return Objects.requireNonNull(processingEnv.getElementUtils().getTypeElement(name), name);
    }

    private void writeComponent(TypeElement record) {
        Problems problems = new Problems(null);
        write(record, new ComponentWriter(new ComponentReader(record, problems).read()).write());
        if (problems.any()) {
            faultyComponents.add(record.getQualifiedName().toString());
        }
    }

    private void writeSystems(TypeElement owner) {
        Problems problems = new Problems(null);
        List<SystemModel> systems = new SystemsReader(owner, problems).read();
        if (problems.any()) {
            faultySystems.add(owner.getQualifiedName().toString());
        }
        // A record's own shell has taken the name.
        if (Role.of(owner) == null) {
            write(owner, new SystemsWriter(owner, problems.any() ? List.of() : systems).write());
        }
    }

    private void write(TypeElement origin, TypeSpec.Builder shell) {
        shell.addOriginatingElement(origin)
                .addAnnotation(Api.GENERATED)
                .addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                        .addMember("value", "{$S, $S, $S, $S}", "NullAway", "unchecked", "deprecation", "removal")
                        .build())
                .addModifiers(Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        if (Mirrors.isPublic(origin)) {
            shell.addModifiers(Modifier.PUBLIC);
        }
        try {
            JavaFile.builder(ClassName.get(origin).packageName(), shell.build())
                    .indent("    ")
                    .build()
                    .writeTo(processingEnv.getFiler());
        } catch (IOException e) {
            String name = Api.shellOf(origin).simpleName();
            unwritten.put(
                    origin.getQualifiedName().toString(),
                    e instanceof FilerException
                            ? origin.getSimpleName() + " needs the generated class " + name
                                    + ", but that name is taken. Rename one of them."
                            : "Cannot write " + name + ": " + e + ".");
        }
    }
}
