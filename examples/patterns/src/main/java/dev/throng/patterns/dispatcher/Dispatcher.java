package dev.throng.patterns.dispatcher;

import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Event;
import dev.throng.world.Singleton;
import dev.throng.world.World;

/** A message as it comes from the network. */
@Event
record Packet(char kind, int amount) {}

@Event
record Deposit(int amount) {}

@Event
record Interest(int percent) {}

@Singleton
record Account(long balance, int refused) {}

/** Dispatcher: one mixed stream is split by kind, once, so that each handler is a plain loop over its own kind. */
public final class Dispatcher {
    /** The balance, and the number of packets of no known kind. */
    public record Result(long balance, int refused) {}

    @Each(phase = "early")
    void dispatch(Packet_.View packet, Account_.Ref account, Commands commands) {
        switch (packet.kind()) {
            case '+' -> Deposit_.send(commands, packet.amount());
            case '%' -> Interest_.send(commands, packet.amount());
            default -> account.setRefused(account.refused() + 1);
        }
    }

    @Each
    void deposit(Deposit_.View deposit, Account_.Ref account) {
        account.setBalance(account.balance() + deposit.amount());
    }

    /** A tick's deposits all come before its interest, however the packets were mixed. */
    @Each(after = "deposit")
    void payInterest(Interest_.View interest, Account_.Ref account) {
        account.setBalance(account.balance() * (100 + interest.percent()) / 100);
    }

    /** Handles packets such as {@code +100} and {@code %5}, in one tick. */
    public static Result run(String... packets) {
        try (World world =
                World.builder().systems(Dispatcher_.of(new Dispatcher())).build()) {
            for (String packet : packets) {
                world.send(new Packet(packet.charAt(0), Integer.parseInt(packet.substring(1))));
            }
            world.tick(1);
            Account account = world.singleton(Account_.TYPE);
            return new Result(account.balance(), account.refused());
        }
    }

    public static void main(String[] arguments) {
        System.out.println(run("+100", "%10", "?7", "+900"));
    }
}
