package dev.throng.processor.check;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/**
 * A loop that can have a counter, or a lambda that a stream of ints calls.
 *
 * @param head the nodes of its initialisers and its condition, or of the stream
 */
record CountedLoop(SyntaxNode whole, List<SyntaxNode> head, SyntaxNode body) {
    private static final Set<Tree.Kind> BREAKABLE = Set.of(
            Tree.Kind.FOR_LOOP,
            Tree.Kind.ENHANCED_FOR_LOOP,
            Tree.Kind.WHILE_LOOP,
            Tree.Kind.DO_WHILE_LOOP,
            Tree.Kind.SWITCH);

    static @Nullable CountedLoop of(SyntaxNode node) {
        if (node.tree() instanceof ForLoopTree loop) {
            return of(node, loop.getInitializer(), loop.getCondition(), loop.getStatement());
        } else if (node.tree() instanceof WhileLoopTree loop) {
            return of(node, List.of(), loop.getCondition(), loop.getStatement());
        } else if (node.tree() instanceof DoWhileLoopTree loop) {
            return of(node, List.of(), loop.getCondition(), loop.getStatement());
        } else if (node.tree() instanceof LambdaExpressionTree lambda
                && node.parent().owner().equals("java.util.stream.IntStream")) {
            SyntaxNode source = node.parent().receiver();
            return source == null ? null : new CountedLoop(node, source.all(), node.child(lambda.getBody()));
        }
        return null;
    }

    private static CountedLoop of(
            SyntaxNode node, List<? extends Tree> initialisers, @Nullable Tree condition, Tree body) {
        List<SyntaxNode> head = Stream.concat(initialisers.stream(), Stream.ofNullable(condition))
                .flatMap(part -> node.child(part).all().stream())
                .toList();
        return new CountedLoop(node, head, node.child(body));
    }

    /** Returns the variables that the loop steps on from turn to turn, and that its body never starts afresh. */
    Set<Element> counters() {
        Set<Element> counters = new HashSet<>();
        for (SyntaxNode node : whole.all()) {
            if (node.element() != null && (node.isStepped() || isLambdaParameter(node))) {
                counters.add(node.element());
            }
        }
        for (SyntaxNode node : body.all()) {
            if (node.isAssigned() || node.tree() instanceof VariableTree) {
                counters.remove(node.element());
            }
        }
        return counters;
    }

    private boolean isLambdaParameter(SyntaxNode node) {
        return whole.tree() instanceof LambdaExpressionTree lambda
                && lambda.getParameters().contains(node.tree());
    }

    /** Returns the nodes of what the counters start from or are compared with. */
    Stream<SyntaxNode> bounds(Set<Element> counters) {
        if (whole.tree() instanceof LambdaExpressionTree) {
            return head.stream();
        }
        return head.stream()
                .filter(node -> isCounter(node, counters))
                .map(counter -> counter.tree() instanceof VariableTree ? counter : counter.parent())
                .flatMap(around -> around.all().stream());
    }

    static boolean isCounter(SyntaxNode index, Set<Element> counters) {
        SyntaxNode bare = index.tree() instanceof UnaryTree step ? index.child(step.getExpression()) : index;
        return counters.contains(bare.element());
    }

    /** Returns what may run between a node of the body and a sure exit from the loop, or null if it may go round again. */
    @Nullable
    List<SyntaxNode> pathOut(SyntaxNode from) {
        if (whole.tree() instanceof LambdaExpressionTree) {
            return null;
        }
        List<SyntaxNode> passed = new ArrayList<>();
        for (SyntaxNode at = from; !at.tree().equals(whole.tree()); at = at.parent()) {
            if (at.tree() instanceof ReturnTree || at.tree() instanceof ThrowTree) {
                return passed;
            }
            for (SyntaxNode next : following(at)) {
                List<SyntaxNode> nodes = next.all();
                passed.addAll(nodes);
                if (nodes.stream().anyMatch(this::continues)) {
                    return null;
                } else if (leaves(next)) {
                    return passed;
                }
            }
        }
        return null;
    }

    private static List<SyntaxNode> following(SyntaxNode statement) {
        SyntaxNode around = statement.parent();
        List<? extends Tree> all = around.tree() instanceof BlockTree block
                ? block.getStatements()
                : around.tree() instanceof CaseTree branch ? branch.getStatements() : null;
        return all == null
                ? List.of()
                : all.stream()
                        .skip(all.indexOf(statement.tree()) + 1L)
                        .map(around::child)
                        .toList();
    }

    private boolean leaves(SyntaxNode statement) {
        Tree tree = statement.tree();
        if (tree instanceof BlockTree block) {
            return block.getStatements().stream().map(statement::child).anyMatch(this::leaves);
        } else if (tree instanceof IfTree choice) {
            return choice.getElseStatement() != null
                    && leaves(statement.child(choice.getThenStatement()))
                    && leaves(statement.child(choice.getElseStatement()));
        } else if (tree instanceof BreakTree jump) {
            return !target(statement, jump.getLabel(), true).isWithin(body.tree());
        } else if (tree instanceof ContinueTree jump) {
            return !target(statement, jump.getLabel(), false).isWithin(whole.tree());
        }
        return tree instanceof ReturnTree || tree instanceof ThrowTree || setsFlagOfHead(statement);
    }

    /** As in {@code found = true}, under the condition {@code !found}. */
    private boolean setsFlagOfHead(SyntaxNode statement) {
        if (statement.tree() instanceof ExpressionStatementTree line
                && line.getExpression() instanceof AssignmentTree assignment
                && assignment.getExpression().getKind() == Tree.Kind.BOOLEAN_LITERAL) {
            Element flag =
                    statement.child(assignment).child(assignment.getVariable()).element();
            return head.stream().anyMatch(node -> node.names(flag));
        }
        return false;
    }

    private boolean continues(SyntaxNode node) {
        return node.tree() instanceof ContinueTree jump
                && target(node, jump.getLabel(), false).tree().equals(whole.tree());
    }

    private SyntaxNode target(SyntaxNode jump, @Nullable Name label, boolean breaks) {
        return jump.outwards()
                .takeWhile(each -> !(each.tree() instanceof ClassTree))
                .filter(each -> label == null
                        ? BREAKABLE.contains(each.tree().getKind()) && (breaks || !(each.tree() instanceof SwitchTree))
                        : each.parent().tree() instanceof LabeledStatementTree labelled
                                && labelled.getLabel().equals(label))
                .findFirst()
                .orElse(whole);
    }
}
