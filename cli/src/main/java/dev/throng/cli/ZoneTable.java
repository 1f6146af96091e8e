package dev.throng.cli;

import dev.throng.cluster.ZoneStatus;
import java.io.PrintWriter;
import java.util.Collection;
import java.util.Locale;

/** Zones as lines of text. */
final class ZoneTable {
    private ZoneTable() {}

    static void print(Collection<ZoneStatus> zones, PrintWriter out) {
        out.printf(
                Locale.ROOT,
                "%-5s %-21s %-8s %7s %4s %9s %7s %8s %7s %9s %7s%n",
                "Zone",
                "Node",
                "State",
                "Tick",
                "Lag",
                "Entities",
                "Ghosts",
                "Tick ms",
                "p99",
                "Arrivals",
                "Outbox");
        for (ZoneStatus zone : zones) {
            out.printf(
                    Locale.ROOT,
                    "%-5s %-21s %-8s %7d %4d %9d %7d %8.2f %7.2f %9d %7d%s%n",
                    zone.zone(),
                    zone.node(),
                    zone.state().name().toLowerCase(Locale.ROOT),
                    zone.tick(),
                    zone.durabilityLag(),
                    zone.entities(),
                    zone.ghosts(),
                    zone.tickMillisP50(),
                    zone.tickMillisP99(),
                    zone.arrivals(),
                    zone.outbox(),
                    zone.problem().isEmpty() ? "" : "  " + zone.problem());
        }
        out.println();
        out.flush();
    }
}
