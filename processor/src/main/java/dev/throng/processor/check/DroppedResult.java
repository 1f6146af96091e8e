package dev.throng.processor.check;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.TryTree;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Finds {@code spec.radius(2);}, which makes a changed copy and drops it. */
final class DroppedResult implements Check {
    private static final Set<String> MARKS =
            Set.of("dev.throng.collections.CheckReturnValue", Symbols.SPATIAL + "IndexSpec.CheckReturnValue");
    private static final Set<String> REFUSALS =
            Set.of("java.lang.IllegalArgumentException", "java.lang.IllegalStateException");

    @Override
    public void inspect(SyntaxNode node) {
        if (node.tree() instanceof MethodInvocationTree
                && isDropped(node)
                && node.element() instanceof ExecutableElement method
                && method.getReturnType().getKind() != TypeKind.VOID
                && (isMarked(method) || isMarked(method.getEnclosingElement()))) {
            node.warn(
                    "The result of " + method.getSimpleName() + " is dropped, and the call changes nothing by itself. "
                            + "Assign the result, or chain the next call to it.");
        }
    }

    private static boolean isMarked(@Nullable Element element) {
        return element != null && MARKS.stream().anyMatch(mark -> Symbols.annotation(element, mark) != null);
    }

    private static boolean isDropped(SyntaxNode call) {
        SyntaxNode around = call.parent();
        return around.tree() instanceof ExpressionStatementTree ? !mayTestForRefusal(around) : isConsumer(around);
    }

    /** A test makes such a call to see it throw: last in the lambda of an assertion, or in a try that expects that. */
    private static boolean mayTestForRefusal(SyntaxNode statement) {
        if (!(statement.parent().tree() instanceof BlockTree block)) {
            return false;
        }
        SyntaxNode holder = statement.parent().parent();
        if (holder.tree() instanceof TryTree attempt) {
            return attempt.getCatches().stream()
                    .map(clause -> holder.child(clause).child(clause.getParameter()))
                    .anyMatch(caught -> REFUSALS.contains(Symbols.nameOf(caught.type())));
        }
        return holder.tree() instanceof LambdaExpressionTree
                && !Symbols.nameOf(holder.type()).startsWith("dev.throng.")
                && !isConsumer(holder)
                && block.getStatements().indexOf(statement.tree())
                        == block.getStatements().size() - 1;
    }

    private static boolean isConsumer(SyntaxNode node) {
        return node.tree() instanceof LambdaExpressionTree
                && Symbols.nameOf(node.type()).matches("java\\.util\\.function\\.\\w*Consumer");
    }
}
