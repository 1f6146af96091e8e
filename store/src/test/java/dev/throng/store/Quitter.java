package dev.throng.store;

import dev.throng.world.Time;
import dev.throng.world.World;
import dev.throng.world.runtime.SystemSpec;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** A program that plays {@link Meadow}, prints each tick that has returned, and ends without closing its worlds. */
final class Quitter {
    enum Ending {
        MAIN_RETURNS,
        MAIN_THROWS,
        EXIT_BETWEEN_TICKS,
        EXIT_IN_A_SYSTEM,
        SIGNAL_WHILE_TICKING,
        SIGNAL_WHILE_ASLEEP,
        HOOK_CLOSES,
        HOOK_JOINS_MAIN
    }

    /** No multiple of the default group, so that only the exit can have saved it. */
    static final int LAST_TICK = 27;

    private static volatile boolean stopping;

    private Quitter() {}

    /** The first has the default durability. */
    static Store[] stores(Path directory) {
        return new Store[] {
            Store.at(directory.resolve("grouped")),
            Store.at(directory.resolve("on demand")).onDemand()
        };
    }

    public static void main(String[] arguments) {
        Ending ending = Ending.valueOf(arguments[0]);
        Store[] stores = stores(Path.of(arguments[1]));
        World first = open(stores[0], ending);
        World second = open(stores[1], ending);
        Thread main = Thread.currentThread();
        if (ending == Ending.HOOK_CLOSES) {
            Runtime.getRuntime().addShutdownHook(new Thread(first::close));
            Runtime.getRuntime().addShutdownHook(new Thread(second::close));
        } else if (ending == Ending.HOOK_JOINS_MAIN) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(main)));
        }
        for (int tick = 1; !stopping; tick++) {
            Meadow.runTo(first, tick);
            Meadow.runTo(second, tick);
            System.out.println(tick);
            if (tick == LAST_TICK) {
                end(ending);
            }
        }
    }

    /** Its last system comes after the others have written, so that a save of that moment would be of no whole tick. */
    private static World open(Store store, Ending ending) {
        SystemSpec quit = SystemSpec.once("quit", setup -> {
            Time time = setup.time();
            return (from, to) -> {
                if (ending == Ending.EXIT_IN_A_SYSTEM && time.tick() > LAST_TICK) {
                    System.exit(0);
                }
            };
        });
        return Meadow.builder()
                .workers(2)
                .systems(quit.phase("late"))
                .store(store)
                .build();
    }

    private static void end(Ending ending) {
        switch (ending) {
            case MAIN_RETURNS -> stopping = true;
            case MAIN_THROWS -> throw new IllegalStateException("The game has a bug.");
            case EXIT_BETWEEN_TICKS -> System.exit(0);
            case SIGNAL_WHILE_ASLEEP -> {
                while (!stopping) {
                    LockSupport.park();
                }
            }
            default -> {}
        }
    }

    private static void stop(Thread main) {
        stopping = true;
        try {
            main.join();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
