package dev.throng.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes the shell of a class of systems: {@code of}, and a loop for each. */
final class SystemsWriter {
    private final TypeElement owner;
    private final List<SystemModel> systems;

    SystemsWriter(TypeElement owner, List<SystemModel> systems) {
        this.owner = owner;
        this.systems = systems;
    }

    /** Returns what a method of the class is called on. */
    static CodeBlock receiver(ExecutableElement method) {
        return method.getModifiers().contains(Modifier.STATIC)
                ? CodeBlock.of("$T", ClassName.get(Mirrors.ownerOf(method)))
                : CodeBlock.of("owner");
    }

    TypeSpec.Builder write() {
        ClassName name = Api.shellOf(owner);
        TypeSpec.Builder shell =
                TypeSpec.classBuilder(name).addJavadoc("The systems of {@code $L}.\n", owner.getSimpleName());
        NameAllocator loopNames = new NameAllocator();
        List<CodeBlock> specs = new ArrayList<>();
        for (SystemModel system : systems) {
            ClassName loop = name.nestedClass(
                    loopNames.newName(Api.capitalised(system.method().getSimpleName() + "Loop")));
            shell.addType(new LoopWriter(ClassName.get(owner), system).write(loop));
            CodeBlock.Builder spec = CodeBlock.builder()
                    .add("\n$T.$L, setup -> new $T(owner, setup))$>$>", Api.SYSTEM_SPEC, system.factory(), loop);
            system.options().forEach(option -> spec.add("\n$L", option));
            specs.add(spec.add("$<$<").build());
        }
        boolean nameable =
                !Mirrors.isPrivate(owner) && owner.getTypeParameters().isEmpty();
        return shell.addMethod(MethodSpec.methodBuilder("of")
                .addJavadoc("Returns an object's systems, in the order of their methods.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(ParameterizedTypeName.get(ClassName.get(List.class), Api.SYSTEM_SPEC))
                .addParameter(nameable ? ClassName.get(owner) : ClassName.OBJECT, "owner")
                .addStatement("$T.requireNonNull(owner, $S)", Objects.class, "owner")
                .addCode("return $T.of($>$>$L$<$<);\n", List.class, CodeBlock.join(specs, ","))
                .build());
    }
}
