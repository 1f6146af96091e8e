package dev.throng.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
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
 * <p>A generated type resolves only in the round after it was written. So a class waits for the types that other
 * processors write for it, and systems wait for all components too. If a type never comes, the class is written without
 * it, and the compiler reports that type alone. Mistakes wait until the last round: an earlier error would end the rounds,
 * and every class not yet written would add an error of its own.
 */
public final class ThrongProcessor extends AbstractProcessor {
    private static final List<String> OF_RECORDS = List.of("Component", "Singleton", "Event");
    private static final List<String> OF_METHODS = List.of(
            "Each",
            "Once",
            "With",
            "Without",
            "AnyOf",
            "LinkedTo",
            "LinkedTo.All",
            "Added",
            "Changed",
            "Removed",
            "Reads",
            "Writes",
            "OrderBy",
            "ParentsFirst",
            "RandomOrder");

    /** After so many rounds in which no processor had written a type, one that is missing is taken never to come. */
    private static final int MOST_IDLE_ROUNDS = 3;

    // By name, since elements do not outlive their round.
    private final Set<String> waitingComponents = new LinkedHashSet<>();
    private final Set<String> waitingSystems = new LinkedHashSet<>();
    private final Set<String> faultyComponents = new LinkedHashSet<>();
    private final Set<String> strayRequirements = new LinkedHashSet<>();
    private final Set<String> faultySystems = new LinkedHashSet<>();

    /** For each class whose shell could not be written, why not. */
    private final Map<String, String> unwritten = new LinkedHashMap<>();

    private int idleRounds;
    private int roundsAskedFor;

    private final TypeIndex index = new TypeIndex();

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
            strayRequirements.forEach(name -> Requirements.check(find(name), aloud()));
            faultySystems.forEach(name -> new SystemsReader(find(name), aloud()).read());
            unwritten.forEach((name, message) -> aloud().report(find(name), "%s", message));
            return false;
        }
        for (TypeElement record : ElementFilter.typesIn(annotated(round, OF_RECORDS))) {
            waitingComponents.add(record.getQualifiedName().toString());
        }
        for (ExecutableElement method : ElementFilter.methodsIn(annotated(round, OF_METHODS))) {
            waitingSystems.add(Mirrors.ownerOf(method).getQualifiedName().toString());
        }
        for (Element marked : annotated(round, List.of("Requires", "DefaultValue"))) {
            TypeElement owner = marked instanceof TypeElement type ? type : Mirrors.ownerOf(marked);
            if (Role.of(owner) == null) {
                strayRequirements.add(owner.getQualifiedName().toString());
            }
        }
        // To claim the annotations would hide this round from the later processors, which may write what is missing.
        boolean claims = !needsAnotherProcessor();
        idleRounds += round.getRootElements().isEmpty() ? 1 : 0;
        if (!waitingComponents.isEmpty()) {
            writeResolved(waitingComponents, MissingTypes::ofComponent, this::writeComponent);
        } else if (!waitingSystems.isEmpty()) {
            writeResolved(waitingSystems, MissingTypes::ofSystems, this::writeSystems);
        }
        return claims;
    }

    private boolean needsAnotherProcessor() {
        return Stream.concat(
                        waitingComponents.stream().map(this::find).map(MissingTypes::ofComponent),
                        waitingSystems.stream().map(this::find).map(MissingTypes::ofSystems))
                .flatMap(Set::stream)
                .anyMatch(name -> !name.endsWith("_") && !name.contains("_."));
    }

    private void writeResolved(
            Set<String> waiting, Function<TypeElement, Set<String>> missing, Consumer<TypeElement> writer) {
        List<TypeElement> resolved = waiting.stream()
                .map(this::find)
                .filter(type ->
                        idleRounds >= MOST_IDLE_ROUNDS || missing.apply(type).isEmpty())
                .toList();
        if (resolved.isEmpty()) {
            askForAnotherRound(find(waiting.iterator().next()));
        }
        for (TypeElement type : resolved) {
            waiting.remove(type.getQualifiedName().toString());
            writer.accept(type);
        }
    }

    /** Only a new source brings a round that is not the last. This one declares nothing, so it gives no class. */
    private void askForAnotherRound(TypeElement waiting) {
        String name = Api.shellOf(waiting).canonicalName() + "Wait" + ++roundsAskedFor;
        try (Writer out =
                processingEnv.getFiler().createSourceFile(name, waiting).openWriter()) {
            out.write("// Empty. It gave other processors a round in which to write a type that Throng needed.\n");
        } catch (IOException e) {
            unwritten.put(waiting.getQualifiedName().toString(), "Cannot write " + name + ": " + e + ".");
        }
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
        ComponentModel model = new ComponentReader(record, problems).read();
        write(record, new ComponentWriter(model).write());
        try {
            index.add(model, processingEnv.getFiler(), processingEnv.getElementUtils());
        } catch (IOException e) {
            unwritten.put(
                    record.getQualifiedName().toString(),
                    "Cannot write the resource for " + model.name() + ": " + e + ".");
        }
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
