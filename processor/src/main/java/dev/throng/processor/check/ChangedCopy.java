package dev.throng.processor.check;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Finds {@code world.get(e, TYPE).cells()[0] = 1}. It follows the copy through accessors and local variables, and reports
 * it if it is handed to nobody and the last thing done to it is a change.
 */
final class ChangedCopy implements Check {
    private static final Set<String> COLLECTIONS = Set.of("java.util.List", "java.util.Set", "java.util.EnumSet");
    private static final String BOXES = "java\\.lang\\.(Boolean|Byte|Short|Character|Integer|Long|Float|Double)";
    private static final String CHANGES =
            "add.*|remove.*|retainAll|replaceAll|set|setAll|clear|sort|fill|reverse|shuffle|swap";
    private static final Set<String> UTILITIES = Set.of("java.util.Arrays", "java.util.Collections");

    private enum Effect {
        READ,
        CHANGE,
        ESCAPE
    }

    private record Use(SyntaxNode node, Effect effect) {}

    @Override
    public void inspect(SyntaxNode node) {
        if (!node.called().equals("get") || !node.owner().startsWith(Symbols.WORLD) || !isRecord(node.type())) {
            return;
        }
        List<Use> uses = new ArrayList<>();
        follow(node, uses);
        if (uses.stream().anyMatch(use -> use.effect == Effect.CHANGE)
                && uses.stream().noneMatch(use -> use.effect == Effect.ESCAPE)) {
            List<Tree> order =
                    node.method().all().stream().map(SyntaxNode::tree).toList();
            uses.stream()
                    .max(Comparator.comparingInt(use -> order.indexOf(use.node.tree())))
                    .filter(last -> last.effect == Effect.CHANGE)
                    .ifPresent(last -> last.node.warn("This changes a copy that get returned, and not the entity. "
                            + "Write the new value with set, or use the component's Ref or accessor."));
        }
    }

    private static void follow(SyntaxNode value, List<Use> uses) {
        SyntaxNode around = value.parent();
        SyntaxNode call = value.nextCall();
        if (around.tree() instanceof VariableTree && Symbols.is(around.element(), ElementKind.LOCAL_VARIABLE)) {
            Element variable = around.element();
            // A variable that is defined by itself is an error, and must not be followed round in circles.
            around.method().all().stream()
                    .filter(each -> each.names(variable) && !each.isWithin(around.tree()))
                    .forEach(each -> follow(each, uses));
        } else if (!isRecord(value.type())) {
            uses.add(useOfCollection(value));
        } else if (call == null || !isAccessor(call.element())) {
            uses.add(new Use(value, Effect.ESCAPE));
        } else if (isRecord(call.type()) || isCopied(call.type())) {
            follow(call, uses);
        }
    }

    private static Use useOfCollection(SyntaxNode value) {
        SyntaxNode around = value.parent();
        SyntaxNode call = value.nextCall();
        if (around.tree() instanceof ArrayAccessTree) {
            return around.isAssigned() || around.isStepped()
                    ? useOf(around.parent(), true)
                    : new Use(around, Effect.READ);
        } else if (call != null) {
            return useOf(call, call.called().matches(CHANGES));
        } else if (UTILITIES.contains(around.owner()) && around.called().matches(CHANGES)) {
            return useOf(around, around.arguments().get(0).tree().equals(value.tree()));
        }
        boolean reads = around.tree() instanceof MemberSelectTree || around.tree() instanceof EnhancedForLoopTree;
        return new Use(value, reads ? Effect.READ : Effect.ESCAPE);
    }

    /** A change whose result is used may be meant as a read. */
    private static Use useOf(SyntaxNode expression, boolean changes) {
        boolean alone = expression.parent().tree() instanceof ExpressionStatementTree;
        return new Use(expression, changes && alone ? Effect.CHANGE : Effect.READ);
    }

    private static boolean isAccessor(@Nullable Element method) {
        return method != null
                && method.getEnclosingElement() instanceof TypeElement owner
                && owner.getRecordComponents().stream()
                        .anyMatch(field -> field.getSimpleName().equals(method.getSimpleName()));
    }

    private static boolean isRecord(@Nullable TypeMirror type) {
        return type instanceof DeclaredType declared && declared.asElement().getKind() == ElementKind.RECORD;
    }

    /** Any other object, which a transient component may hold, is shared with the world. */
    private static boolean isCopied(@Nullable TypeMirror type) {
        if (type instanceof ArrayType array) {
            return array.getComponentType().getKind().isPrimitive();
        }
        return type instanceof DeclaredType collection
                && COLLECTIONS.contains(Symbols.nameOf(collection))
                && collection.getTypeArguments().stream()
                        .anyMatch(held -> Symbols.nameOf(collection).endsWith("List")
                                ? Symbols.nameOf(held).matches(BOXES)
                                : held instanceof DeclaredType constant
                                        && constant.asElement().getKind() == ElementKind.ENUM);
    }
}
