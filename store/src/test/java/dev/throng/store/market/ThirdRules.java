package dev.throng.store.market;

import dev.throng.store.market.SecondRules.Mood;
import dev.throng.world.Added;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Formerly;
import dev.throng.world.OrderBy;
import dev.throng.world.Time;
import java.util.Map;

/** Counts in tenths, which takes a migration, and splits a system in two. */
final class ThirdRules {
    @Component(version = 2)
    record Renown(long tenths, Mood mood) {}

    static Renown migrate(int version, Map<String, Object> saved) {
        return new Renown(10 * (long) saved.get("score"), Mood.valueOf((String) saved.get("mood")));
    }

    @Each(every = 3)
    @Added(Market.Trader.class)
    @OrderBy(value = Market.Trader.class, field = "seat")
    @Formerly("SecondRules.greet")
    void equip(long trader, Commands commands) {
        Market.welcome(trader, commands);
    }

    @Each(every = 3)
    @Added(Market.Trader.class)
    @OrderBy(value = Market.Trader.class, field = "seat")
    @Formerly("SecondRules.greet")
    void introduce(long trader, Commands commands) {
        commands.set(trader, new Renown(0, Mood.CALM));
    }

    @Each
    void gossip(ThirdRules_Renown_.Ref renown, Market_Purse_.View purse, Time time) {
        renown.setTenths(renown.tenths() + 10 * (purse.gold() + (renown.mood() == Mood.WILD ? 0 : 3)));
        renown.setMood((renown.tenths() / 10 + time.tick()) % 3 == 0 ? Mood.WILD : Mood.CALM);
    }
}
