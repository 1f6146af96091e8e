package dev.throng.world.entity;

import dev.throng.world.Time;

/** A world's time, and the other counters that later ticks depend on. */
public final class Clock {
    public long tick;
    public double seconds;
    public float step;
    public long seed;
    public long timersStarted;

    /** Not state: set only while drawing. */
    public float blend = 1;

    public void copyFrom(Clock other) {
        tick = other.tick;
        seconds = other.seconds;
        step = other.step;
        seed = other.seed;
        timersStarted = other.timersStarted;
    }

    /** Returns the clock as seen by a system that visits an entity once in this many ticks. */
    public Time view(long ticksPerVisit) {
        return new Time() {
            @Override
            public float step() {
                return step;
            }

            @Override
            public float interval() {
                return step * (float) ticksPerVisit;
            }

            @Override
            public long tick() {
                return tick;
            }

            @Override
            public double seconds() {
                return seconds;
            }

            @Override
            public float blend() {
                return blend;
            }
        };
    }
}
