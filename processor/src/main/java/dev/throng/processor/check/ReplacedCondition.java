package dev.throng.processor.check;

import java.util.Map;

/** Finds {@code filter.except(a).except(b)}, in which the second call undoes the first. */
final class ReplacedCondition implements Check {
    private static final String FILTER = Symbols.SPATIAL + "Filter";
    private static final Map<String, String> REMEDIES = Map.of(
            "except", "Write except(a, b), or for more items use where.",
            "layers", "Join the masks with | in one call.",
            "where", "Join the tests with && in one call.");

    @Override
    public void inspect(SyntaxNode node) {
        String remedy = REMEDIES.get(node.called());
        if (remedy == null || !node.owner().equals(FILTER)) {
            return;
        }
        for (SyntaxNode earlier = node.receiver(); earlier != null; earlier = earlier.receiver()) {
            if (earlier.calls(FILTER, node.called())) {
                node.warn("This call of " + node.called() + " replaces the one before it. " + remedy);
                return;
            }
        }
    }
}
