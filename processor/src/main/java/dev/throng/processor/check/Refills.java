package dev.throng.processor.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Knows which calls replace a buffer's contents: queries, {@code clear}, and the methods seen so far that lead to those. */
final class Refills {
    /** Every method of these that takes a buffer fills it. */
    private static final List<String> QUERIES = List.of(Symbols.SPATIAL + "SpatialView", Symbols.SPATIAL + "GridCells");

    /**
     * A call, as far as buffers go. It holds no trees, so it outlives its class's turn in the compiler.
     *
     * @param buffers by the parameter that each is given for, or by the method if it is the receiver
     * @param onThis whether the method sees the same fields as its caller
     */
    record Call(ExecutableElement method, Map<Element, Buffer> buffers, boolean onThis) {
        static @Nullable Call of(SyntaxNode node) {
            if (node.called().isEmpty() || !(node.element() instanceof ExecutableElement method)) {
                return null;
            }
            Map<Element, Buffer> buffers = new HashMap<>();
            SyntaxNode receiver = node.receiver();
            buffers.computeIfAbsent(method, key -> Buffer.of(receiver));
            List<SyntaxNode> arguments = node.arguments();
            for (int i = 0;
                    i < Math.min(arguments.size(), method.getParameters().size());
                    i++) {
                SyntaxNode argument = arguments.get(i);
                buffers.computeIfAbsent(method.getParameters().get(i), key -> Buffer.of(argument));
            }
            boolean onThis = receiver == null || List.of().equals(Buffer.pathOf(receiver));
            return buffers.isEmpty() && !onThis ? null : new Call(method, buffers, onThis);
        }
    }

    private record Visit(Element method, Buffer buffer) {}

    private final Map<Element, List<Call>> callsByMethod = new HashMap<>();

    void add(Element method, Call call) {
        callsByMethod.computeIfAbsent(method, key -> new ArrayList<>()).add(call);
    }

    boolean refills(Call call, Buffer buffer) {
        return refills(call, buffer, new HashSet<>());
    }

    static boolean isQuery(Call call, Buffer buffer) {
        String owner = Symbols.ownerOf(call.method);
        return call.buffers.containsValue(buffer)
                && (call.buffers.containsKey(call.method)
                        ? call.method.getSimpleName().contentEquals("clear")
                        : QUERIES.contains(owner));
    }

    private boolean refills(Call call, Buffer buffer, Set<Visit> seen) {
        if (isQuery(call, buffer)) {
            return true;
        }
        List<Buffer> namesInside = new ArrayList<>();
        call.buffers.forEach((parameter, given) -> {
            if (given.equals(buffer)) {
                namesInside.add(new Buffer(List.of(parameter)));
            }
        });
        if (call.onThis && buffer.path().get(0).getKind() == ElementKind.FIELD) {
            namesInside.add(buffer);
        }
        return namesInside.stream()
                .filter(name -> seen.add(new Visit(call.method, name)))
                .anyMatch(name -> callsByMethod.getOrDefault(call.method, List.of()).stream()
                        .anyMatch(inner -> refills(inner, name, seen)));
    }
}
