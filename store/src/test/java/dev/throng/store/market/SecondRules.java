package dev.throng.store.market;

import dev.throng.world.Added;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Formerly;
import dev.throng.world.OrderBy;
import dev.throng.world.Storage;
import dev.throng.world.Time;

/** Renames a component, a field, a constant and a system, drops a field, and changes a storage. */
final class SecondRules {
    enum Mood {
        @Formerly("ANGRY")
        WILD,
        CALM
    }

    @Component(storage = Storage.SPARSE)
    @Formerly("Fame")
    record Renown(Mood mood, @Formerly("points") long score) {}

    @Each(every = 3)
    @Added(Market.Trader.class)
    @OrderBy(value = Market.Trader.class, field = "seat")
    void greet(long trader, Commands commands) {
        Market.welcome(trader, commands);
        commands.add(trader, new Renown(Mood.CALM, 0));
    }

    @Each
    void gossip(SecondRules_Renown_.Ref renown, Market_Purse_.View purse, Time time) {
        renown.setScore(renown.score() + purse.gold() + (renown.mood() == Mood.WILD ? 0 : 3));
        renown.setMood((renown.score() + time.tick()) % 3 == 0 ? Mood.WILD : Mood.CALM);
    }
}
