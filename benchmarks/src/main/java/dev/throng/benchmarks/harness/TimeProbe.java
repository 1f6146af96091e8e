package dev.throng.benchmarks.harness;

import dev.throng.benchmarks.clutter.Clutter;
import dev.throng.spatial.Kernel;
import java.io.IOException;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The JMH benchmark that times a fork's trial. It answers with the checksum of the very trial that it times. */
@State(Scope.Thread)
public class TimeProbe {
    @SuppressWarnings("NullAway.Init")
    private Trial trial;

    private final Turns.Player player = new Turns.Player(Integer.getInteger(Turns.PORT));

    @Setup(Level.Trial)
    public void open() throws ReflectiveOperationException, IOException {
        if (Boolean.getBoolean(ForkingMeter.CLUTTER)) {
            Clutter.run(Kernel.valueOf(KernelChoice.current().name()));
        }
        trial = Fork.benchmark().trials().get();
        Fork.answer(Benchmark.checksumOf(trial));
    }

    @Setup(Level.Iteration)
    public void awaitTurn() {
        player.pass();
    }

    @Setup(Level.Invocation)
    public void reset() {
        trial.reset();
    }

    @org.openjdk.jmh.annotations.Benchmark
    public long run() {
        return trial.run();
    }

    @TearDown(Level.Trial)
    public void close() {
        player.pass();
        trial.close();
    }
}
