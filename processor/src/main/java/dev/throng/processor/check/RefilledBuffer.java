package dev.throng.processor.check;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import dev.throng.processor.check.Refills.Call;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/**
 * Finds a query into the {@code Hits} or {@code Pairs} that a loop is going through. At run time that cannot be told from
 * a fresh query whose later hits are wanted.
 *
 * <p>A loop goes through a buffer if its counter is bounded by the buffer's size, or if it reads at that counter before the
 * query. A loop that asks anew in each turn, and only then reads, is sound.
 */
final class RefilledBuffer implements Check {
    /** A call in a loop over a buffer. Whether it refills that may be known only once a later class has been read. */
    private record Suspect(SyntaxNode node, Call call, Buffer buffer) {}

    private final Refills refills = new Refills();
    private final List<Suspect> suspects = new ArrayList<>();

    @Override
    public void inspect(SyntaxNode node) {
        CountedLoop loop = CountedLoop.of(node);
        if (loop != null) {
            inspect(loop);
        } else if (node.tree() instanceof MethodTree && node.element() != null) {
            Element method = Objects.requireNonNull(node.element());
            for (SyntaxNode each : node.all()) {
                Call call = Call.of(each);
                if (call != null
                        && runsAtOnce(each, node)
                        && call.buffers().values().stream().noneMatch(buffer -> buffer.isReplacedIn(node))) {
                    refills.add(method, call);
                }
            }
        }
    }

    private void inspect(CountedLoop loop) {
        loop.whole().all().stream()
                .map(Buffer::of)
                .filter(Objects::nonNull)
                .distinct()
                .filter(buffer -> !buffer.isReplacedIn(loop.whole()))
                .forEach(buffer -> inspect(loop, buffer));
    }

    private void inspect(CountedLoop loop, Buffer buffer) {
        Set<Element> counters = loop.counters();
        boolean goesThrough = loop.bounds(counters).anyMatch(node -> isSizeOf(buffer, node));
        for (SyntaxNode node : loop.body().all()) {
            Call call = Call.of(node);
            if (call == null) {
                continue;
            } else if (!goesThrough && Refills.isQuery(call, buffer)) {
                return;
            }
            goesThrough |= node.owner().startsWith(Symbols.SPATIAL) && reads(node, buffer, counters);
            if (goesThrough && runsAtOnce(node, loop.body()) && !node.isSuppressed()) {
                List<SyntaxNode> out = loop.pathOut(node);
                if (out == null || out.stream().anyMatch(later -> reads(later, buffer, counters))) {
                    suspects.add(new Suspect(node, call, buffer));
                }
            }
        }
    }

    @Override
    public void endClass() {
        List<Suspect> found = suspects.stream()
                .filter(suspect -> refills.refills(suspect.call, suspect.buffer))
                .toList();
        suspects.removeAll(found);
        // A call in nested loops is a suspect once for each.
        Set<Tree> reported = new HashSet<>();
        for (Suspect suspect : found) {
            if (reported.add(suspect.node.tree())) {
                suspect.node.print(
                        Diagnostic.Kind.ERROR,
                        suspect.call.method().getSimpleName() + " replaces the contents of " + suspect.buffer
                                + ", which this loop is still going through. Give it a second buffer: a system can take "
                                + "several as parameters.");
            }
        }
    }

    /** As in {@code hits.size()}, a query's result, or a variable that holds one of those. */
    private static boolean isSizeOf(Buffer buffer, SyntaxNode node) {
        Call call = Call.of(node);
        SyntaxNode definition = node.definition();
        return definition != null
                ? definition.all().stream().anyMatch(part -> isSizeOf(buffer, part))
                : call != null
                        && call.buffers().containsValue(buffer)
                        && (node.called().equals("size") || Refills.isQuery(call, buffer));
    }

    /** As in {@code hits.entity(i)} or {@code ships.get(hits, i)}. */
    private static boolean reads(SyntaxNode node, Buffer buffer, Set<Element> counters) {
        Call call = Call.of(node);
        return call != null
                && call.buffers().containsValue(buffer)
                && !Refills.isQuery(call, buffer)
                && node.arguments().stream().anyMatch(index -> CountedLoop.isCounter(index, counters));
    }

    /** Code in a lambda or a class of its own may run at any time. */
    private static boolean runsAtOnce(SyntaxNode node, SyntaxNode outer) {
        return node.outwards()
                .takeWhile(each -> !each.tree().equals(outer.tree()))
                .noneMatch(each -> each.tree() instanceof LambdaExpressionTree || each.tree() instanceof ClassTree);
    }
}
