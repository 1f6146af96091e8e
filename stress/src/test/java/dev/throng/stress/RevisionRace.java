package dev.throng.stress;

import dev.throng.world.Transaction;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.JJ_Result;

/** Whoever has heard of a revision gets a snapshot that is at least as new. */
@JCStressTest
@Outcome(
        id = {"0, 0", "0, 30", "1, 30"},
        expect = Expect.ACCEPTABLE,
        desc = "As new, or newer.")
@Outcome(expect = Expect.FORBIDDEN, desc = "The number came before its values.")
@State
public class RevisionRace {
    private final Bank bank = new Bank();

    @Actor
    public void fence() {
        bank.trade(30);
    }

    @Actor
    public void reader(JJ_Result result) {
        Stagger.pause();
        result.r1 = bank.world.revision() - bank.opened;
        try (Transaction snapshot = bank.world.begin()) {
            result.r2 = snapshot.getLong(bank.seller, Bank.GOLD);
        }
    }
}
