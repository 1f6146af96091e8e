package dev.throng.world.entity;

import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import dev.throng.world.runtime.FieldList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A prefab's entities in the order in which they are spawned, each before its children, with paths turned into places. */
public final class FamilyPlan {
    /** A field of one member that points at others. */
    public record Reference(int member, Field<?> field, IntList targets) {
        /** Writes the handles that the targets have in one spawning. */
        public void write(LongList handles, Block values, int row) {
            Object column = values.columns[field.column()];
            if (column instanceof FieldList[] lists) {
                lists[row].resize(targets.size());
                for (int i = 0; i < targets.size(); i++) {
                    ((long[]) lists[row].elements())[i] = handles.get(targets.get(i));
                }
            } else {
                ((long[]) column)[row] = targets.isEmpty() ? Entity.NONE : handles.get(targets.get(0));
            }
        }
    }

    private record Child(int parent, String name) {}

    /** Of each, only the root's rows count. */
    public final List<PrefabRows> members = new ArrayList<>();

    /** The root has -1. */
    public final IntList parents = new IntList();

    public final List<Reference> references = new ArrayList<>();

    FamilyPlan(PrefabRows root) {
        Map<Child, Integer> places = new HashMap<>();
        collect(root, -1, places);
        Set<List<Object>> uniqueValues = new HashSet<>();
        for (int member = 0; member < members.size(); member++) {
            for (Map.Entry<Field<?>, List<String>> link :
                    members.get(member).links.entrySet()) {
                IntList targets = new IntList();
                for (String path : link.getValue()) {
                    targets.add(follow(member, path, link.getKey(), places));
                }
                references.add(new Reference(member, link.getKey(), targets));
                if (link.getKey().isUnique()) {
                    claim(uniqueValues, link.getKey(), "the prefab's entity " + targets);
                }
            }
            claimGivenValues(members.get(member), uniqueValues);
        }
    }

    private void collect(PrefabRows prefab, int parent, Map<Child, Integer> places) {
        int place = members.size();
        members.add(prefab);
        parents.add(parent);
        prefab.children.forEach((name, child) -> {
            places.put(new Child(place, name), members.size());
            collect(child, place, places);
        });
    }

    private int follow(int from, String path, Field<?> field, Map<Child, Integer> places) {
        int at = from;
        for (String step : path.split("/", -1)) {
            int next = step.equals(".")
                    ? at
                    : step.equals("..") ? parents.get(at) : places.getOrDefault(new Child(at, step), -1);
            if (next < 0) {
                throw new IllegalArgumentException(field + " is linked to \"" + path + "\", but "
                        + (step.equals("..")
                                ? "that leads out of the prefab. Spawn it as a child of another."
                                : "there is no child \"" + step + "\" among "
                                        + members.get(at).children() + "."));
            }
            at = next;
        }
        return at;
    }

    private static void claimGivenValues(PrefabRows member, Set<List<Object>> taken) {
        for (int i = 0; i < member.rows.length; i++) {
            for (Field<?> field : member.types.get(i).fields()) {
                if (field.isUnique() && !member.links.containsKey(field)) {
                    claim(taken, field, String.valueOf(Cells.getValue(field, member.rows[i].columns, 0)));
                }
            }
        }
    }

    private static void claim(Set<List<Object>> taken, Field<?> field, String value) {
        if (!taken.add(List.of(field, value))) {
            throw new IllegalArgumentException(
                    field + " is unique, but two entities of one prefab have \"" + value + "\". Give each its own.");
        }
    }
}
