package dev.throng.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the exported packages to docs/api.md. */
class ExportsTest {
    private static final List<String> OFTEN_IMPORTED = List.of(
            "java.io",
            "java.lang",
            "java.nio.file",
            "java.time",
            "java.util",
            "java.util.concurrent",
            "java.util.function");

    private static final List<String> packages = new ArrayList<>();
    private static final List<String> types = new ArrayList<>();
    private static final List<String> undocumented = new ArrayList<>();

    @BeforeAll
    static void readTheSources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String library : Checkout.libraries()) {
            for (String exported : Checkout.exports(library)) {
                packages.add(exported);
                Checkout.walk(Checkout.ROOT.resolve(library).resolve("src/main"), ".java").stream()
                        .filter(file -> file.endsWith(exported.replace('.', '/') + "/" + file.getFileName()))
                        .forEach(sources::add);
            }
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
            for (CompilationUnitTree unit : task.parse()) {
                for (Tree tree : unit.getTypeDecls()) {
                    if (tree instanceof ClassTree type && isVisible(type.getModifiers(), false)) {
                        types.add(type.getSimpleName().toString());
                        read(Trees.instance(task), new TreePath(new TreePath(unit), type), "", false);
                    }
                }
            }
        }
    }

    private static void read(Trees trees, TreePath path, String owner, boolean inInterface) {
        if (path.getLeaf() instanceof ClassTree type && isVisible(type.getModifiers(), inInterface)) {
            String name = owner + type.getSimpleName();
            requireComment(trees, path, name);
            boolean isInterface = type.getKind() == Tree.Kind.INTERFACE || type.getKind() == Tree.Kind.ANNOTATION_TYPE;
            type.getMembers().forEach(member -> read(trees, new TreePath(path, member), name + ".", isInterface));
        } else if (path.getLeaf() instanceof VariableTree field && isVisible(field.getModifiers(), inInterface)) {
            requireComment(trees, path, owner + field.getName());
        } else if (path.getLeaf() instanceof MethodTree method
                && isVisible(method.getModifiers(), inInterface)
                && !method.getModifiers().toString().contains("@Override")) {
            requireComment(trees, path, owner + method.getName());
        }
    }

    private static boolean isVisible(ModifiersTree modifiers, boolean inInterface) {
        Set<Modifier> flags = modifiers.getFlags();
        return inInterface
                ? !flags.contains(Modifier.PRIVATE)
                : flags.contains(Modifier.PUBLIC) || flags.contains(Modifier.PROTECTED);
    }

    private static void requireComment(Trees trees, TreePath path, String name) {
        if (trees.getDocComment(path) == null) {
            undocumented.add(name);
        }
    }

    @Test
    void theManualListsJustTheExportedPackages() {
        String page = Checkout.read(Checkout.ROOT.resolve("docs/api.md"));
        assertThat(Checkout.matches("^\\| `(dev\\.throng[a-z.]*)`", page))
                .containsExactlyInAnyOrderElementsOf(packages);
    }

    @Test
    void allThatIsExportedHasJavadoc() {
        assertThat(types).contains("World", "Hits", "$Type$List");
        assertThat(undocumented).isEmpty();
    }

    @Test
    void importingWholePackagesMakesNoNameAmbiguous() {
        assertThat(types).doesNotHaveDuplicates();
        assertThat(types.stream().flatMap(type -> OFTEN_IMPORTED.stream().map(prefix -> prefix + "." + type)))
                .filteredOn(ExportsTest::isPublicInTheJdk)
                .isEmpty();
    }

    private static boolean isPublicInTheJdk(String name) {
        Class<?> found = Class.forName(Object.class.getModule(), name);
        return found != null && java.lang.reflect.Modifier.isPublic(found.getModifiers());
    }
}
