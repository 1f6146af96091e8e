package dev.throng.world.schedule;

import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.EventType;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

/** The flight recorder's event for one run of a system. */
@Name("dev.throng.SystemRun")
@Label("System Run")
@Category("Throng")
@StackTrace(false)
final class SystemRun extends Event {
    private static final EventType TYPE = EventType.getEventType(SystemRun.class);

    @Label("System")
    String system = "";

    @Label("Phase")
    String phase = "";

    @Label("Tick")
    long tick;

    @Label("Work on All Workers")
    @Timespan
    long work;

    static void emit(String system, String phase, long tick, long nanos) {
        if (TYPE.isEnabled()) {
            SystemRun event = new SystemRun();
            event.system = system;
            event.phase = phase;
            event.tick = tick;
            event.work = nanos;
            event.commit();
        }
    }
}
