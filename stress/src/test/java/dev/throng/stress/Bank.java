package dev.throng.stress;

import dev.throng.world.ComponentType;
import dev.throng.world.Edit;
import dev.throng.world.Field;
import dev.throng.world.Outcome;
import dev.throng.world.Prefab;
import dev.throng.world.Saving;
import dev.throng.world.World;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A world with two purses, which hold 100 between them. */
final class Bank {
    static final Field<long[]> GOLD = Field.ofLong("gold").indexed();
    static final ComponentType<Map<String, Object>> PURSE =
            ComponentType.builder("Purse").fields(GOLD).saving(Saving.VERSIONED).build();

    final World world = World.builder().workers(1).build();
    final long buyer = world.spawn(Prefab.of().with(PURSE, Map.of("gold", 100)));
    final long seller = world.spawn(Prefab.of().with(PURSE));
    final long opened;

    Bank() {
        world.flush();
        opened = world.revision();
    }

    void pay(Edit edit, long amount) {
        edit.setLong(buyer, GOLD, edit.getLong(buyer, GOLD) - amount);
        edit.setLong(seller, GOLD, edit.getLong(seller, GOLD) + amount);
    }

    /** Makes one revision, in which the buyer pays. */
    void trade(long amount) {
        CompletableFuture<Outcome> done = world.submit((edit, view) -> pay(edit, amount));
        world.flush();
        done.join();
    }
}
