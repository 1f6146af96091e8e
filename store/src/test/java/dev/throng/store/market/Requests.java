package dev.throng.store.market;

import dev.throng.collections.LongList;
import dev.throng.store.market.Market.Item;
import dev.throng.store.market.Market.Ledger;
import dev.throng.store.market.Market.Purse;
import dev.throng.store.market.Market.Trader;
import dev.throng.world.Edit;
import dev.throng.world.Entity;
import dev.throng.world.Prefab;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** What players ask for. Many requests are bad: the name is taken, the item or trader is gone, or the buyer is poor. */
final class Requests {
    static final int NAMES = 8;

    private Requests() {}

    static Prefab trader(int name) {
        return Prefab.of(new Trader("trader " + name, name), new Purse(50));
    }

    /** Stages the request with this number, and its line in the ledger. */
    static void stage(Edit edit, long seed, int number) {
        SplittableRandom random = new SplittableRandom(seed << 20 | number);
        List<Integer> before = edit.get(Entity.NONE, Market_Ledger_.TYPE).requests();
        edit.set(
                Entity.NONE,
                new Ledger(Stream.concat(before.stream(), Stream.of(number)).toList()));
        int name = random.nextInt(NAMES);
        long trader = edit.index(Market_Trader_.NAME).first("trader " + name);
        switch (random.nextInt(10)) {
            case 0, 1, 2 -> edit.spawn(trader(name));
            case 3 -> edit.destroy(trader);
            case 4, 5 -> {
                pay(edit, trader, -1);
                edit.setParent(edit.spawn(new Item(number)), trader);
            }
            default -> buy(edit, trader, random);
        }
    }

    private static void buy(Edit edit, long buyer, SplittableRandom random) {
        LongList items = edit.index(Market_Item_.SERIAL).descending(4, new LongList());
        long item = items.isEmpty() ? Entity.NONE : items.get(random.nextInt(items.size()));
        int price = random.nextInt(80);
        pay(edit, edit.parent(item), price);
        if (random.nextInt(8) == 0) {
            edit.destroy(item);
        }
        edit.setParent(item, buyer);
        if (pay(edit, buyer, -price) < 0) {
            edit.discard();
        }
    }

    /** Returns what the trader has then. */
    static long pay(Edit edit, long trader, long amount) {
        long gold = edit.getLong(trader, Market_Purse_.GOLD) + amount;
        edit.setLong(trader, Market_Purse_.GOLD, gold);
        return gold;
    }
}
