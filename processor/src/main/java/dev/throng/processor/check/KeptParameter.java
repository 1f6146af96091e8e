package dev.throng.processor.check;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;

/** Finds a parameter that serves for one call of its system, and is kept for later: in a field, or by an action. */
final class KeptParameter implements Check {
    private static final String COMMANDS = Symbols.WORLD + "Commands";

    @Override
    public void inspect(SyntaxNode method) {
        if (!(method.tree() instanceof MethodTree)
                || !(method.element() instanceof ExecutableElement system)
                || Symbols.systemAnnotation(system) == null) {
            return;
        }
        Set<Element> lent = new HashSet<>(system.getParameters());
        lent.removeIf(parameter -> !isLent(parameter));
        for (SyntaxNode node : method.all()) {
            if (node.tree() instanceof AssignmentTree assignment
                    && lent.contains(node.child(assignment.getExpression()).element())
                    && Symbols.is(node.child(assignment.getVariable()).element(), ElementKind.FIELD)) {
                node.warn(assignment.getExpression() + " is kept in a field, but serves only for this call of the "
                        + "system. Pass it as an argument, or keep the entity or the values that you need.");
            } else if (node.calls(COMMANDS, "submit")) {
                node.arguments().forEach(action -> reportCaptures(action, lent));
            }
        }
    }

    private static boolean isLent(Element parameter) {
        String type = Symbols.nameOf(parameter.asType());
        return Symbols.isBuffer(parameter.asType())
                || type.equals(COMMANDS)
                || type.equals(Symbols.WORLD + "Cluster")
                || type.endsWith("_.Ref")
                || type.endsWith("_.View");
    }

    private static void reportCaptures(SyntaxNode argument, Set<Element> lent) {
        SyntaxNode definition = argument.definition();
        SyntaxNode action = definition == null ? argument : definition;
        Set<Element> unreported = new HashSet<>(lent);
        for (SyntaxNode use : action.all()) {
            if (use.tree() instanceof IdentifierTree && runsLater(use, action) && unreported.remove(use.element())) {
                use.warn(
                        "The action runs at the fence, but " + use.tree() + " serves only for this call of the system. "
                                + "Copy the values that it needs into local variables, and make changes through its Edit.");
            }
        }
    }

    /** Says whether a node is in the body of the action, and not in an argument from which the action is made. */
    private static boolean runsLater(SyntaxNode use, SyntaxNode action) {
        return action.tree() instanceof LambdaExpressionTree
                || use.outwards()
                        .takeWhile(each -> !each.tree().equals(action.tree()))
                        .anyMatch(each -> each.tree() instanceof MethodTree);
    }
}
