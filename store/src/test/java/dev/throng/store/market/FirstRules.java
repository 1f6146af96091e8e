package dev.throng.store.market;

import dev.throng.world.Added;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.OrderBy;
import dev.throng.world.Time;

/** The part of the game that is refactored, as it was first written. */
final class FirstRules {
    enum Mood {
        CALM,
        ANGRY
    }

    @Component
    record Fame(int points, Mood mood, short luck) {}

    @Each(every = 3)
    @Added(Market.Trader.class)
    @OrderBy(value = Market.Trader.class, field = "seat")
    void welcome(long trader, Commands commands) {
        Market.welcome(trader, commands);
        commands.add(trader, new Fame(0, Mood.CALM, (short) 3));
    }

    @Each
    void gossip(FirstRules_Fame_.Ref fame, Market_Purse_.View purse, Time time) {
        fame.setPoints(fame.points() + (int) purse.gold() + (fame.mood() == Mood.ANGRY ? 0 : fame.luck()));
        fame.setMood((fame.points() + time.tick()) % 3 == 0 ? Mood.ANGRY : Mood.CALM);
    }
}
