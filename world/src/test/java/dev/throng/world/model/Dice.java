package dev.throng.world.model;

import dev.throng.world.ComponentType;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Link;
import dev.throng.world.fixture.Link_;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Purse;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Team;
import dev.throng.world.fixture.Team_;
import java.util.Collection;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Random arguments. Values come from small ranges, so that writes often change nothing or undo each other. */
final class Dice {
    static final List<ComponentType<?>> TYPES =
            List.of(Health_.TYPE, Purse_.TYPE, Team_.TYPE, Link_.TYPE, Position_.TYPE, Frozen_.TYPE);

    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int chances) {
        return below(chances) == 0;
    }

    <T> T pick(Collection<T> choices) {
        return List.copyOf(choices).get(below(choices.size()));
    }

    ComponentType<?> type() {
        return pick(TYPES);
    }

    Record value() {
        return value(below(TYPES.size()));
    }

    private Record value(int type) {
        return switch (type) {
            case 0 -> new Health(below(4));
            case 1 -> new Purse(below(5) - 2L);
            case 2 -> new Team("abc".substring(below(4)));
            case 3 -> new Link(below(2), LongStream.range(0, below(7)).boxed().toList());
            case 4 -> new Position(below(2), below(2));
            default -> new Frozen();
        };
    }

    Record[] values() {
        return IntStream.range(0, TYPES.size())
                .filter(type -> !oneIn(type < 2 ? 4 : 2))
                .mapToObj(this::value)
                .toArray(Record[]::new);
    }

    /** Never excludes Health, so that any selection can be ordered by it. */
    Selection selection() {
        ComponentType<?> with = type();
        ComponentType<?> without = type();
        Selection selection = oneIn(5) ? Selection.ALL : Selection.ALL.with(with);
        if (oneIn(2) && !without.equals(with) && !without.equals(Health_.TYPE)) {
            selection = selection.without(without);
        }
        return oneIn(3) ? selection.anyOf(type(), type()) : selection;
    }
}
