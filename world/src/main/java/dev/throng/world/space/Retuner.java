package dev.throng.world.space;

import dev.throng.spatial.task.TaskRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** The realms of a space that have changed since they were tuned. The workers share a large one, and split small ones. */
final class Retuner {
    /** Fewer items than this are not worth waking a worker for. */
    static final int WORTH_SHARING = 16_384;

    /** A realm of this size shares its own rebuild. */
    private static final int LARGE = 250_000;

    private static final int MOST_TASKS = 64;

    private final TaskRunner runner;
    private final List<RealmIndex> untuned = new ArrayList<>();
    private final IntConsumer retuneSome = this::retuneSome;

    Retuner(TaskRunner runner) {
        this.runner = runner;
    }

    void note(RealmIndex index) {
        if (!index.untuned) {
            index.untuned = true;
            untuned.add(index);
        }
    }

    void retune() {
        long small = 0;
        for (int i = 0; i < untuned.size(); i++) {
            RealmIndex index = untuned.get(i);
            if (untuned.size() == 1 || index.moving.size() >= LARGE) {
                retune(index);
            } else {
                small += index.moving.size();
            }
        }
        (small >= WORTH_SHARING ? runner : TaskRunner.ALONE).run(retuneSome, Math.min(MOST_TASKS, untuned.size()));
        untuned.clear();
    }

    private void retuneSome(int task) {
        for (int i = task; i < untuned.size(); i += MOST_TASKS) {
            if (untuned.get(i).untuned) {
                retune(untuned.get(i));
            }
        }
    }

    private static void retune(RealmIndex index) {
        index.untuned = false;
        for (int part = 0; part < index.parts(); part++) {
            // Whether an empty index exists at all can depend on queries between ticks, so it must learn nothing.
            if (index.part(part).size() == 0) {
                index.part(part).update();
            } else {
                index.part(part).retune();
            }
        }
    }
}
