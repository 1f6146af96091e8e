package dev.throng.processor.check;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.TypeCastTree;

/** Finds {@code world.tick(Gdx.graphics.getDeltaTime())}, after which no two runs agree. */
final class FrameTimeAsStep implements Check {
    @Override
    public void inspect(SyntaxNode node) {
        if (node.calls(Symbols.WORLD + "World", "tick")
                && node.arguments().stream().anyMatch(this::isMeasured)) {
            node.warn("This step is the time that a frame took, so no two runs will agree. "
                    + "Give that time to a FixedStep, which runs ticks of one length.");
        }
    }

    private boolean isMeasured(SyntaxNode value) {
        if (value.tree() instanceof BinaryTree binary) {
            return isMeasured(value.child(binary.getLeftOperand()))
                    || isMeasured(value.child(binary.getRightOperand()));
        } else if (value.tree() instanceof ParenthesizedTree inner) {
            return isMeasured(value.child(inner.getExpression()));
        } else if (value.tree() instanceof TypeCastTree cast) {
            return isMeasured(value.child(cast.getExpression()));
        } else if (value.owner().equals("java.lang.Math")) {
            return value.arguments().stream().anyMatch(this::isMeasured);
        }
        SyntaxNode definition = value.definition();
        return definition != null
                ? isMeasured(definition)
                : value.calls("java.lang.System", "nanoTime")
                        || value.calls("java.lang.System", "currentTimeMillis")
                        || (value.owner().startsWith("com.badlogic.gdx.")
                                && value.called().matches("get(Raw)?DeltaTime"));
    }
}
