package dev.throng.stress;

import dev.throng.collections.LongList;
import dev.throng.world.Transaction;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.JJJJ_Result;

/** A snapshot that begins beside two fences shows the values and the index of the one revision that it names. */
@JCStressTest
@Outcome(
        id = {"0, 100, 0, 0", "1, 70, 30, 0", "2, 10, 90, 1"},
        expect = Expect.ACCEPTABLE,
        desc = "One revision.")
@Outcome(expect = Expect.FORBIDDEN, desc = "Half a trade, or another revision's values.")
@State
public class SnapshotRace {
    private final Bank bank = new Bank();

    @Actor
    public void fences() {
        bank.trade(30);
        bank.trade(60);
    }

    @Actor
    public void reader(JJJJ_Result result) {
        Stagger.pause();
        try (Transaction snapshot = bank.world.begin()) {
            result.r1 = snapshot.revision() - bank.opened;
            result.r2 = snapshot.getLong(bank.buyer, Bank.GOLD);
            result.r3 = snapshot.getLong(bank.seller, Bank.GOLD);
            result.r4 = snapshot.index(Bank.GOLD).descending(1, new LongList()).get(0) == bank.seller ? 1 : 0;
        }
    }
}
