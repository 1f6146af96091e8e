package dev.throng.patterns.tasker;

import dev.throng.collections.LongList;
import dev.throng.world.Commands;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.Storage;
import dev.throng.world.World;
import java.util.Arrays;
import java.util.List;

/** A task: to factor a number. */
@Component
record Job(long number) {}

/** What a finished task leaves. */
@Component(storage = Storage.DENSE)
@SuppressWarnings("ArrayRecordComponent") // In a component, an array is a list field.
record Factors(long[] primes) {}

/** Tasker: each row is a job of its own. Workers share the jobs out, and slices spread them over ticks. */
public final class Tasker {
    private static final int TICKS = 4;

    @Each(parallel = true, slices = TICKS)
    void factor(long task, Job_.View job, Factors_.Ref factors, Commands commands) {
        long rest = job.number();
        for (long divisor = 2; divisor * divisor <= rest; divisor++) {
            for (; rest % divisor == 0; rest /= divisor) {
                factors.addToPrimes(divisor);
            }
        }
        if (rest > 1) {
            factors.addToPrimes(rest);
        }
        Job_.remove(commands, task);
    }

    /** Ticks until no job is left, and returns the prime factors of each number. */
    public static List<long[]> run(int workers, long... numbers) {
        try (World world = World.builder()
                .workers(workers)
                .systems(Tasker_.of(new Tasker()))
                .build()) {
            LongList tasks = new LongList();
            for (long number : numbers) {
                tasks.add(world.spawn(new Job(number), new Factors(new long[0])));
            }
            while (world.count(Job_.TYPE) > 0) {
                world.tick(1);
            }
            return Arrays.stream(tasks.toArray())
                    .mapToObj(Factors_.in(world)::primes)
                    .toList();
        }
    }

    public static void main(String[] arguments) {
        run(4, 360, 9_973, 600_851_475_143L).forEach(primes -> System.out.println(Arrays.toString(primes)));
    }
}
