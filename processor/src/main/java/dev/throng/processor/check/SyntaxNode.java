package dev.throng.processor.check;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** A place in a syntax tree whose names have been resolved. */
final class SyntaxNode {
    private static final Set<Tree.Kind> STEPS = Set.of(
            Tree.Kind.PREFIX_INCREMENT,
            Tree.Kind.POSTFIX_INCREMENT,
            Tree.Kind.PREFIX_DECREMENT,
            Tree.Kind.POSTFIX_DECREMENT);

    private final Trees trees;
    private final TreePath path;

    SyntaxNode(Trees trees, TreePath path) {
        this.trees = trees;
        this.path = path;
    }

    Tree tree() {
        return path.getLeaf();
    }

    SyntaxNode child(Tree child) {
        return new SyntaxNode(trees, new TreePath(path, child));
    }

    SyntaxNode parent() {
        return new SyntaxNode(trees, Objects.requireNonNull(path.getParentPath()));
    }

    /** Returns this node and those around it, from the inside out. */
    Stream<SyntaxNode> outwards() {
        return Stream.iterate(path, Objects::nonNull, TreePath::getParentPath).map(each -> new SyntaxNode(trees, each));
    }

    /** Returns the method that holds this node or, for an initialiser, the class. */
    SyntaxNode method() {
        return outwards()
                .filter(each -> each.tree() instanceof MethodTree || each.tree() instanceof ClassTree)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the nodes within this one and then itself, each after its children, which is the order in which they run. */
    List<SyntaxNode> all() {
        List<SyntaxNode> nodes = new ArrayList<>();
        new TreeScanner<@Nullable Void, SyntaxNode>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, SyntaxNode parent) {
                if (tree != null) {
                    SyntaxNode node = parent.child(tree);
                    tree.accept(this, node);
                    nodes.add(node);
                }
                return null;
            }
        }.scan(tree(), parent());
        return nodes;
    }

    boolean isWithin(Tree outer) {
        return outwards().anyMatch(each -> each.tree().equals(outer));
    }

    /** Returns what this node declares, names or calls. */
    @Nullable
    Element element() {
        return trees.getElement(path);
    }

    @Nullable
    TypeMirror type() {
        return trees.getTypeMirror(path);
    }

    /** Returns the simple name of the method that this node calls, or "" if it is no call. */
    String called() {
        Element method = tree() instanceof MethodInvocationTree ? element() : null;
        return method == null ? "" : method.getSimpleName().toString();
    }

    /** Returns the class that declares what this node calls or names, or "". */
    String owner() {
        return Symbols.ownerOf(element());
    }

    boolean calls(String owner, String method) {
        return called().equals(method) && owner().equals(owner);
    }

    /** Returns what stands before the dot of a call. */
    @Nullable
    SyntaxNode receiver() {
        return tree() instanceof MethodInvocationTree call && call.getMethodSelect() instanceof MemberSelectTree select
                ? child(select).child(select.getExpression())
                : null;
    }

    /** Returns the call whose receiver this node is. */
    @Nullable
    SyntaxNode nextCall() {
        return parent().tree() instanceof MemberSelectTree select
                        && parent().parent().tree() instanceof MethodInvocationTree call
                        && call.getMethodSelect().equals(select)
                ? parent().parent()
                : null;
    }

    List<SyntaxNode> arguments() {
        List<? extends Tree> arguments = tree() instanceof MethodInvocationTree call
                ? call.getArguments()
                : tree() instanceof NewClassTree creation ? creation.getArguments() : List.of();
        return arguments.stream().map(this::child).toList();
    }

    /** Says whether this node is the bare name of a variable. */
    boolean names(@Nullable Element variable) {
        return variable != null && tree() instanceof IdentifierTree && variable.equals(element());
    }

    /** Says whether this node is the left side of {@code =}. */
    boolean isAssigned() {
        return parent().tree() instanceof AssignmentTree assignment
                && assignment.getVariable().equals(tree());
    }

    /** Says whether this node is changed by {@code ++}, {@code +=} or the like. */
    boolean isStepped() {
        Tree around = parent().tree();
        return (around instanceof UnaryTree && STEPS.contains(around.getKind()))
                || (around instanceof CompoundAssignmentTree assignment
                        && assignment.getVariable().equals(tree()));
    }

    /** Returns the first value of the local variable that this node names, unless it is given another. */
    @Nullable
    SyntaxNode definition() {
        Element variable = tree() instanceof IdentifierTree ? element() : null;
        if (variable == null || variable.getKind() != ElementKind.LOCAL_VARIABLE) {
            return null;
        }
        SyntaxNode value = null;
        for (SyntaxNode node : method().all()) {
            if (node.names(variable) && (node.isAssigned() || node.isStepped())) {
                return null;
            } else if (node.tree() instanceof VariableTree declared
                    && declared.getInitializer() != null
                    && variable.equals(node.element())) {
                value = node.child(declared.getInitializer());
            }
        }
        // A variable that is defined by itself is an error, which must not send a caller round in circles.
        return value == null || isWithin(value.tree()) ? null : value;
    }

    boolean isSuppressed() {
        return outwards()
                .filter(each -> each.tree() instanceof VariableTree
                        || each.tree() instanceof MethodTree
                        || each.tree() instanceof ClassTree)
                .map(SyntaxNode::element)
                .filter(Objects::nonNull)
                .map(element -> Symbols.annotation(element, "java.lang.SuppressWarnings"))
                .anyMatch(names -> String.valueOf(names).contains("\"throng\""));
    }

    void warn(String message) {
        if (!isSuppressed()) {
            print(Diagnostic.Kind.WARNING, message);
        }
    }

    void print(Diagnostic.Kind kind, String message) {
        trees.printMessage(kind, "[throng] " + message, tree(), path.getCompilationUnit());
    }
}
