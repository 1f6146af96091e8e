package dev.throng.processor.check;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** A {@code Hits} or {@code Pairs} as the code names it: a variable, and then any fields, as in {@code scratch.near}. */
record Buffer(List<Element> path) {
    /** Returns null unless the node is such a name. */
    static @Nullable Buffer of(@Nullable SyntaxNode node) {
        List<Element> path = node != null && Symbols.isBuffer(node.type()) ? pathOf(node) : null;
        return path == null || path.isEmpty() ? null : new Buffer(path);
    }

    /** Returns the variables that lead to an object, which are none for {@code this}; or null if it has no such name. */
    static @Nullable List<Element> pathOf(SyntaxNode node) {
        if (!(node.element() instanceof VariableElement variable)) {
            return null;
        } else if (variable.getSimpleName().contentEquals("this")) {
            return List.of();
        } else if (node.tree() instanceof MemberSelectTree select) {
            List<Element> holder = pathOf(node.child(select.getExpression()));
            return holder == null
                    ? null
                    : Stream.concat(holder.stream(), Stream.of(variable)).toList();
        }
        return node.tree() instanceof IdentifierTree ? List.of(variable) : null;
    }

    /** Says whether the name comes to stand for another buffer somewhere in a piece of code. */
    boolean isReplacedIn(SyntaxNode code) {
        return code.all().stream()
                .filter(SyntaxNode::isAssigned)
                .map(SyntaxNode::element)
                .filter(Objects::nonNull)
                .anyMatch(path::contains);
    }

    @Override
    public String toString() {
        return String.join(".", path.stream().map(Element::getSimpleName).toList());
    }
}
