package dev.throng.game.collision;

import java.util.Arrays;

/** Pairs of bodies, each with the numbers of their groups. */
final class PairList {
    long[] entities = new long[32];
    int[] groups = new int[32];
    boolean[] triggers = new boolean[16];
    int size;

    void add(long first, int firstGroup, long second, int secondGroup, boolean trigger) {
        if (size == triggers.length) {
            entities = Arrays.copyOf(entities, 4 * size);
            groups = Arrays.copyOf(groups, 4 * size);
            triggers = Arrays.copyOf(triggers, 2 * size);
        }
        entities[2 * size] = first;
        entities[2 * size + 1] = second;
        groups[2 * size] = firstGroup;
        groups[2 * size + 1] = secondGroup;
        triggers[size++] = trigger;
    }

    void add(PairList source, int pair) {
        add(
                source.first(pair),
                source.firstGroup(pair),
                source.second(pair),
                source.secondGroup(pair),
                source.triggers[pair]);
    }

    long first(int pair) {
        return entities[2 * pair];
    }

    long second(int pair) {
        return entities[2 * pair + 1];
    }

    int firstGroup(int pair) {
        return groups[2 * pair];
    }

    int secondGroup(int pair) {
        return groups[2 * pair + 1];
    }
}
