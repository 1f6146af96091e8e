package dev.throng.world.schedule;

import dev.throng.world.watch.Watch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Explains a schedule: who shares a stage with whom, and why the others do not. It never changes. */
public final class Overlaps {
    private final List<SystemRunner> runners = new ArrayList<>();
    private final List<Watch.Scheduled> systems = new ArrayList<>();
    private final boolean checked;

    Overlaps(Services services, List<Stage> stages) {
        checked = services.queries().checked();
        for (int stage = 0; stage < stages.size(); stage++) {
            for (SystemRunner runner : stages.get(stage).runners) {
                Uses uses = runner.uses;
                runners.add(runner);
                systems.add(new Watch.Scheduled(
                        runner.draft.name,
                        runner.draft.phase,
                        stage,
                        runner.draft.parallel,
                        names(services, id -> uses.reads.get(id) && !uses.writes.get(id)),
                        names(services, uses.writes::get)));
            }
        }
    }

    private static List<String> names(Services services, IntPredicate byId) {
        return services.directory().stores.all().stream()
                .filter(store -> byId.test(store.id))
                .map(store -> store.type.name())
                .sorted()
                .toList();
    }

    public List<Watch.Scheduled> systems() {
        return List.copyOf(systems);
    }

    /** Says why two systems cannot overlap, or returns "". */
    public String obstacle(int one, int other) {
        int first = Math.min(one, other);
        int second = Math.max(one, other);
        if (systems.get(first).stage() == systems.get(second).stage()) {
            return "";
        }
        String direct = directObstacle(first, second);
        if (!direct.isEmpty()) {
            return direct;
        }
        int head = first;
        while (systems.get(head).stage() == systems.get(first).stage()) {
            head++;
        }
        String cause = "";
        for (int member = head - 1; cause.isEmpty() && member >= 0; member--) {
            cause = directObstacle(member, head);
        }
        return "Nothing that they use conflicts, but only neighbours in the order overlap. " + cause;
    }

    /** The counterpart of {@link Stage#accepts}. */
    private String directObstacle(int first, int second) {
        Watch.Scheduled a = systems.get(first);
        Watch.Scheduled b = systems.get(second);
        SystemDraft earlier = runners.get(first).draft;
        SystemDraft later = runners.get(second).draft;
        if (!a.phase().equals(b.phase())) {
            return a.name() + " runs in " + a.phase() + ", and " + b.name() + " in " + b.phase() + ".";
        }
        return Stream.of(
                        a.parallel() ? "" : a.name() + " is not parallel.",
                        b.parallel() ? "" : b.name() + " is not parallel.",
                        clash(a, a.writes(), b, "writes too", b.writes()),
                        clash(a, a.writes(), b, "reads", b.reads()),
                        clash(b, b.writes(), a, "reads", a.reads()),
                        runners.get(first).uses.commands && runners.get(second).uses.commands
                                ? a.name() + " and " + b.name() + " both take Commands."
                                : "",
                        later.after.contains(a.name()) || earlier.before.contains(b.name())
                                ? b.name() + " is ordered after " + a.name() + "."
                                : "",
                        runners.get(first).uses.reshapes ? a.name() + " writes a link that may remove or destroy." : "",
                        later.condition == null ? "" : b.name() + " has a condition, which may read anything.",
                        checked ? "A checked world runs one system at a time." : "")
                .filter(reason -> !reason.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private static String clash(
            Watch.Scheduled writer, List<String> written, Watch.Scheduled user, String use, List<String> used) {
        String shared = written.stream().filter(used::contains).collect(Collectors.joining(", "));
        return shared.isEmpty() ? "" : writer.name() + " writes " + shared + ", which " + user.name() + " " + use + ".";
    }
}
