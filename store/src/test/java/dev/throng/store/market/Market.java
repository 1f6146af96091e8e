package dev.throng.store.market;

import dev.throng.world.Added;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Event;
import dev.throng.world.Indexed;
import dev.throng.world.Removed;
import dev.throng.world.Saving;
import dev.throng.world.Singleton;
import java.util.List;

/** The part of a small trading game that no {@link Release} changes. Items and timers are the children of their owners. */
final class Market {
    @Component
    record Trader(@Indexed(unique = true) String name, int seat) {}

    @Component(saving = Saving.VERSIONED)
    record Purse(long gold) {}

    @Component
    record Item(@Indexed(unique = true) long serial) {}

    /** The numbers of the requests that have been committed. */
    @Singleton(saving = Saving.VERSIONED)
    record Ledger(List<Integer> requests) {}

    @Singleton
    record Tally(long sum) {}

    @Event
    record Payday(@Entity long trader) {}

    @Event
    record Rot(@Entity long item) {}

    @Each
    @Added(Item.class)
    void age(long self, Market_Item_.View item, Commands commands) {
        long timer = commands.afterSeconds(0.1 * (1 + Math.abs(item.serial()) % 4));
        Market_Rot_.sendOn(commands, timer, self);
        commands.setParent(timer, self);
    }

    @Each(every = 3)
    @Removed(Item.class)
    void count(Market_Item_.View was, Market_Tally_.Ref tally) {
        tally.setSum(31 * tally.sum() + was.serial());
    }

    @Each
    void rot(Market_Rot_.View rot, Commands commands) {
        commands.destroy(rot.item());
    }

    /** The action fails if the trader has left by then. */
    @Each(every = 4)
    void pay(Market_Payday_.View payday, Commands commands) {
        long trader = payday.trader();
        commands.submit((edit, view) -> Requests.pay(edit, trader, 7));
    }

    /** A system that was told the past again would give a second kit and wage. Callers go by seat, as storage orders rows. */
    static void welcome(long trader, Commands commands) {
        commands.setParent(commands.spawn(new Item(-trader)), trader);
        long timer = commands.everyTicks(5);
        Market_Payday_.sendOn(commands, timer, trader);
        commands.setParent(timer, trader);
    }
}
