package dev.throng.json.level;

import dev.throng.json.text.JsonValue;
import dev.throng.json.text.NameHints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One of the entities that a prefab stands for, from which paths lead to the others. */
final class PrefabNode {
    final PrefabSource source;
    final @Nullable PrefabNode parent;

    /** From the root, with a slash before each name. */
    final String path;

    /** Its place among a level's entities. */
    int place;

    private final Map<String, PrefabNode> children = new HashMap<>();

    private PrefabNode(PrefabSource source, @Nullable PrefabNode parent, String path) {
        this.source = source;
        this.parent = parent;
        this.path = path;
    }

    /** Returns them all, each before its children. */
    static List<PrefabNode> of(PrefabSource root) {
        List<PrefabNode> all = new ArrayList<>();
        new PrefabNode(root, null, "").addTo(all);
        return all;
    }

    private void addTo(List<PrefabNode> all) {
        all.add(this);
        source.children().forEach((name, prefab) -> {
            PrefabNode child = new PrefabNode(prefab, this, path + "/" + name);
            children.put(name, child);
            child.addTo(all);
        });
    }

    /** Returns where a path leads, or null if that is out of the prefab. */
    @Nullable
    PrefabNode follow(JsonValue given) {
        PrefabNode at = this;
        for (String step : given.text().split("/", -1)) {
            if (at != null && !step.matches("\\.\\.?") && !at.children.containsKey(step)) {
                throw given.error(
                        NameHints.unknown("child", step, at.source.children().keySet())
                                + " A prefab names only its own entities, by paths such as \"turret/gun\" or \"..\".");
            }
            at = at == null || step.equals(".") ? at : step.equals("..") ? at.parent : at.children.get(step);
        }
        return at;
    }
}
