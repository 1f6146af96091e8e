package dev.throng.swarm;

import dev.throng.swarm.rules.Setup;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.Random;

/** The command line. */
record Options(Path saves, OptionalLong seed, int bugs) {
    static final String USAGE = """
            Usage: swarm [--saves FOLDER] [--seed NUMBER] [--bugs COUNT]
              --saves   where the game is kept (default: saves)
              --seed    the cave of a new game (default: any)
              --bugs    the size of a new game's swarm (default: 30000)""";

    static Options parse(String... arguments) {
        Path saves = Path.of("saves");
        OptionalLong seed = OptionalLong.empty();
        long bugs = 30_000;
        for (int at = 0; at < arguments.length; at += 2) {
            switch (arguments[at]) {
                case "--saves" -> saves = Path.of(value(arguments, at));
                case "--seed" -> seed = OptionalLong.of(number(arguments, at));
                case "--bugs" -> bugs = number(arguments, at);
                default -> throw new IllegalArgumentException("There is no option " + arguments[at] + ".");
            }
        }
        if (bugs < 0 || bugs > Setup.MOST_BUGS) {
            throw new IllegalArgumentException("--bugs must be from 0 to " + Setup.MOST_BUGS + ", not " + bugs + ".");
        }
        return new Options(saves, seed, (int) bugs);
    }

    Setup newGame() {
        return new Setup(seed.orElseGet(() -> new Random().nextLong()), bugs);
    }

    private static String value(String[] arguments, int at) {
        if (at + 1 == arguments.length) {
            throw new IllegalArgumentException(arguments[at] + " needs a value.");
        }
        return arguments[at + 1];
    }

    private static long number(String[] arguments, int at) {
        try {
            return Long.parseLong(value(arguments, at));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(
                    arguments[at] + " needs a whole number, not " + arguments[at + 1] + ".", e);
        }
    }
}
