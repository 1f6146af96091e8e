package dev.throng.manual;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * A snippet, sorted by where Java lets each part stand. Every method in it has gained a first statement that notes its
 * call under one of the names in {@code methods}.
 */
record Parts(
        List<String> imports,
        List<Snippet> types,
        List<Snippet> statics,
        List<Snippet> members,
        List<Snippet> statements,
        List<String> methods) {
    private static final String IMPORT = "(?m)^(import .*;)";
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);
    private static final Map<Snippet, Parts> KNOWN = new HashMap<>();

    static Parts of(Snippet whole) {
        return KNOWN.computeIfAbsent(whole, Parts::sort);
    }

    private static Parts sort(Snippet whole) {
        Snippet snippet = whole.with(whole.text().replaceAll(IMPORT, "").replaceAll("(?m)^package .*;", ""));
        Parsed parsed = Parsed.of("class C {", snippet, "}");
        if (parsed.error != null || parsed.members().stream().anyMatch(Parts::isLocalVariable)) {
            parsed = Parsed.of("class C { void m() {", snippet, "}}");
        }
        if (parsed.error != null) {
            throw new AssertionError(parsed.error + ". A snippet holds statements or else methods, and any types.");
        }
        Parts parts = new Parts(
                Checkout.matches(IMPORT, whole.text()),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        int done = 0;
        for (Tree tree : parsed.members()) {
            // The declarations in "int a, b;" overlap.
            int from = Math.max(done, parsed.start(tree));
            done = parsed.end(tree);
            Snippet code = parts.noteCalls(parsed, tree, from, done);
            if (tree instanceof ClassTree) {
                parts.types.add(code.with(code.text().replaceFirst("^public ", "")));
            } else if (parsed.isBlock()) {
                parts.statements.add(code);
            } else {
                (modifiers(tree).contains(Modifier.STATIC) ? parts.statics : parts.members).add(code);
            }
        }
        return parts;
    }

    private Snippet noteCalls(Parsed parsed, Tree tree, int from, int to) {
        TreeSet<Integer> bodies = new TreeSet<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitMethod(MethodTree method, Void unused) {
                if (method.getBody() != null && method.getReturnType() != null) {
                    bodies.add(parsed.start(method.getBody()) + 1);
                }
                return super.visitMethod(method, null);
            }
        }.scan(tree, null);
        Snippet code = parsed.snippet.slice(from, to);
        StringBuilder text = new StringBuilder(code.text());
        for (int body : bodies.descendingSet()) {
            String place = code.place(parsed.snippet.lineAt(body)).replace('\\', '/');
            text.insert(body - from, " called(\"" + place + "\"); ");
            methods.add(place);
        }
        return code.with(text.toString());
    }

    private static boolean isLocalVariable(Tree tree) {
        return tree instanceof VariableTree
                && !modifiers(tree).contains(Modifier.STATIC)
                && !modifiers(tree).contains(Modifier.PRIVATE);
    }

    private static Set<Modifier> modifiers(Tree tree) {
        if (tree instanceof MethodTree method) {
            return method.getModifiers().getFlags();
        }
        return tree instanceof VariableTree variable ? variable.getModifiers().getFlags() : Set.of();
    }

    /** A snippet as javac reads it inside a class or a method. */
    private record Parsed(
            Snippet snippet, String opening, CompilationUnitTree unit, SourcePositions positions, String error) {
        static Parsed of(String opening, Snippet snippet, String closing) {
            DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
            Source source = new Source("C").add(opening + snippet.text()).add(closing);
            JavacTask task =
                    (JavacTask) JAVAC.getTask(null, FILES, problems, List.of("-proc:none"), null, List.of(source));
            try {
                CompilationUnitTree unit = task.parse().iterator().next();
                String error = problems.getDiagnostics().stream()
                        .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
                        .map(problem -> snippet.place(snippet.line() + (int) problem.getLineNumber() - 1) + ": "
                                + problem.getMessage(null))
                        .findFirst()
                        .orElse(null);
                return new Parsed(snippet, opening, unit, Trees.instance(task).getSourcePositions(), error);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        boolean isBlock() {
            return opening.contains("void");
        }

        List<? extends Tree> members() {
            List<? extends Tree> members = ((ClassTree) unit.getTypeDecls().get(0)).getMembers();
            return isBlock() ? ((MethodTree) members.get(0)).getBody().getStatements() : members;
        }

        int start(Tree tree) {
            return (int) positions.getStartPosition(unit, tree) - opening.length();
        }

        int end(Tree tree) {
            return (int) positions.getEndPosition(unit, tree) - opening.length();
        }
    }
}
