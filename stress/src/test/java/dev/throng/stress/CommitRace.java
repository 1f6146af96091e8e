package dev.throng.stress;

import dev.throng.world.Transaction;
import java.util.concurrent.CompletableFuture;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LJ_Result;

/** A transaction beside another's trade either builds on it or conflicts. It never overwrites it. */
@JCStressTest
@Outcome(
        id = {"COMMITTED, 35", "CONFLICTED, 30"},
        expect = Expect.ACCEPTABLE,
        desc = "One after the other.")
@Outcome(expect = Expect.FORBIDDEN, desc = "A lost update.")
@State
public class CommitRace {
    private final Bank bank = new Bank();
    private CompletableFuture<String> status;

    @Actor
    public void fence() {
        bank.trade(30);
    }

    @Actor
    public void writer() {
        Stagger.pause();
        try (Transaction transaction = bank.world.begin()) {
            bank.pay(transaction, 5);
            status = transaction
                    .commitAsync()
                    .thenApply(outcome -> outcome.status().name());
        }
    }

    @Arbiter
    public void settle(LJ_Result result) {
        bank.world.flush();
        result.r1 = status.join();
        result.r2 = (Long) bank.world.get(bank.seller, Bank.PURSE).get("gold");
    }
}
