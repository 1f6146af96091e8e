package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private final Scheduler scheduler = new Scheduler();
    private final List<String> fired = new ArrayList<>();
    private final LongConsumer log = event -> fired.add(event + "@" + (int) scheduler.now());

    @Seeded
    void eventsFireAsAScanOfEveryTickWouldFireThem(SplittableRandom random) {
        record Event(long id, int time, int period) {}
        List<Event> model = new ArrayList<>();
        List<Long> tickets = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (int now = 0; now < 300; ) {
            int delay = random.nextInt(12);
            int period = random.nextInt(20) == 0 ? delay : 0;
            model.add(new Event(tickets.size(), now + delay, period));
            tickets.add(period > 0 ? scheduler.every(period, tickets.size()) : scheduler.after(delay, tickets.size()));
            int victim = random.nextInt(tickets.size());
            assertEquals(model.removeIf(event -> event.id == victim), scheduler.cancel(tickets.get(victim)));
            int span = random.nextInt(4);
            scheduler.advance(span, log);
            for (int tick = now; tick <= now + span; tick++) {
                for (Event event : List.copyOf(model)) {
                    if (event.time == tick) {
                        expected.add(event.id + "@" + tick);
                        model.remove(event);
                        if (event.period > 0) {
                            model.add(new Event(event.id, tick + event.period, event.period));
                        }
                    }
                }
            }
            now += span;
            assertEquals(model.size(), scheduler.size());
        }
        assertThat(fired).isNotEmpty().isEqualTo(expected);
    }

    @Test
    void aHandlerSchedulesFromItsEventsTimeAndMayCancelItself() {
        long pulse = scheduler.every(2, 1);
        long late = scheduler.at(50, 3);
        scheduler.advance(10, log.andThen(event -> {
            if (scheduler.now() == 4) {
                scheduler.cancel(pulse);
                scheduler.after(1, 2);
                scheduler.reschedule(late, 6);
                assertThat(scheduler.time(late)).isEqualTo(10);
            }
        }));
        assertThat(fired).containsExactly("1@2", "1@4", "2@5", "3@10");
        assertThat(scheduler.isPending(late) || scheduler.reschedule(late, 1)).isFalse();
        assertThat(scheduler.nextTime()).isInfinite();
    }

    @Test
    void roundedStepsCostNoEventItsTick() {
        for (int rate = 1; rate <= 240; rate++) {
            for (double step : new double[] {1.0 / rate, 1f / rate}) {
                Scheduler clock = new Scheduler();
                LongList beats = new LongList();
                LongConsumer handler = beats::add;
                clock.every(1, 0);
                for (int tick = 1; tick <= 100 * rate; tick++) {
                    clock.advance(step, handler);
                    assertEquals(tick / rate, beats.size());
                }
            }
        }
    }

    @Test
    void wholeStepsStayExactHoweverLateItIs() {
        scheduler.advanceTo(1e12, log);
        long ticket = scheduler.after(1001, 1);
        scheduler.advance(1000, log);
        assertThat(scheduler.isPending(ticket)).isTrue();
    }

    @Test
    void aFailedHandlerLosesNoLaterEvent() {
        scheduler.at(1, 1);
        scheduler.at(2, 2);
        assertThatThrownBy(() -> scheduler.advance(5, event -> scheduler.advance(1, log)))
                .hasMessageContaining("cannot advance its own");
        assertThat(scheduler.now()).isOne();
        scheduler.advanceTo(5, log);
        assertThat(fired).containsExactly("2@2");
    }

    @Test
    void timesThatCannotComeAreRefused() {
        scheduler.advance(5, log);
        assertThatThrownBy(() -> scheduler.at(4, 0)).hasMessageContaining("at least 5.0, but is 4.0");
        assertThatThrownBy(() -> scheduler.after(Double.NaN, 0)).hasMessageContaining("delay");
        assertThatThrownBy(() -> scheduler.every(0, 0)).hasMessageContaining("too short");
        assertThatThrownBy(() -> scheduler.advance(-1, log)).hasMessageContaining("span");
        assertThat(scheduler.size()).isZero();
    }
}
