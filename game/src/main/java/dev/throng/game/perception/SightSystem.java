package dev.throng.game.perception;

import dev.throng.collections.Handles;
import dev.throng.collections.SparseLongMap;
import dev.throng.game.agent.Agents;
import dev.throng.world.Commands;
import dev.throng.world.Entity;
import dev.throng.world.Time;
import dev.throng.world.runtime.Loop;
import dev.throng.world.runtime.SystemSetup;
import dev.throng.world.runtime.Visit;
import java.util.Arrays;

/** The system that sees. It compares each look with the agent's last, for its events and its memories. */
final class SightSystem implements Loop {
    private final SightQuery sightQuery;
    private final Visit visit;
    private final Time time;
    private final Commands commands;
    private final Sight_.Cursor sight;
    private final Sight_.Reader anySight;
    private final Sightings_.Cursor sightings;
    private final Memories_.Cursor memories;

    // The targets of this look and of the last, by entity index.
    private final SparseLongMap now = new SparseLongMap();
    private final SparseLongMap before = new SparseLongMap();

    SightSystem(SystemSetup setup, Perception options) {
        sightQuery = new SightQuery(setup, options);
        visit = setup.visit();
        time = setup.time();
        commands = setup.commands();
        sight = new Sight_.Cursor(setup.readOptional(Sight_.TYPE));
        anySight = new Sight_.Reader(setup.reader(Sight_.TYPE));
        sightings = new Sightings_.Cursor(setup.write(Sightings_.TYPE));
        memories = new Memories_.Cursor(setup.write(Memories_.TYPE));
    }

    @Override
    public void bind() {
        sight.bind();
        sightings.bind();
        memories.bind();
    }

    @Override
    public void unbind() {
        sight.unbind();
        sightings.unbind();
        memories.unbind();
    }

    @Override
    public void run(int from, int to) {
        for (int row = from; row < to; row++) {
            long agent = visit.entity(row);
            if (!sight.find(row)) {
                sightQuery.close();
                Arrays.fill(sightQuery.direction, 0);
                boolean disabled = anySight.has(agent);
                note(agent, row, disabled ? anySight.limit(agent) : 0, disabled ? anySight.memory(agent) : 0);
            } else if (Agents.isDue(agent, sight.interval(), time.tick())) {
                sightQuery.look(agent, sight);
                note(agent, row, sight.limit(), sight.memory());
            }
        }
    }

    private void note(long agent, int row, int limit, float memory) {
        sightings.find(row);
        memories.find(row);
        now.clear();
        for (int i = 0; i < sightQuery.targets.size(); i++) {
            now.put(Handles.index(sightQuery.targets.get(i)), sightQuery.targets.get(i));
        }
        noteLost(agent);
        forget(sightings.realm() == visit.realm() ? limit : 0, time.seconds() - memory);
        noteSeen(agent);
    }

    private static boolean holds(SparseLongMap targets, long target) {
        return targets.get(Handles.index(target), Entity.NONE) == target;
    }

    private void noteLost(long agent) {
        before.clear();
        // Farthest first, so that the nearest counts as the freshest memory.
        for (int i = sightings.targetSize() - 1; i >= 0; i--) {
            long target = sightings.target(i);
            before.put(Handles.index(target), target);
            if (!holds(now, target)) {
                if (commands.isHeard(TargetLost_.TYPE)) {
                    TargetLost_.send(commands, agent, target, sightings.x(i), sightings.y(i), sightings.z(i));
                }
                memories.addToTarget(target);
                memories.addToSeconds(sightings.seconds());
                memories.addToX(sightings.x(i));
                memories.addToY(sightings.y(i));
                memories.addToZ(sightings.z(i));
            }
        }
    }

    /** Drops the memories that are too old or are of something in sight, and then the oldest beyond a limit. */
    private void forget(int limit, double oldest) {
        int surplus = -Math.max(0, limit);
        for (int i = 0; i < memories.targetSize(); i++) {
            surplus += lasts(i, oldest) ? 1 : 0;
        }
        int kept = 0;
        for (int i = 0; i < memories.targetSize(); i++) {
            if (lasts(i, oldest) && surplus-- <= 0) {
                memories.setTarget(kept, memories.target(i));
                memories.setSeconds(kept, memories.seconds(i));
                memories.setX(kept, memories.x(i));
                memories.setY(kept, memories.y(i));
                memories.setZ(kept++, memories.z(i));
            }
        }
        memories.resizeTarget(kept);
        memories.resizeSeconds(kept);
        memories.resizeX(kept);
        memories.resizeY(kept);
        memories.resizeZ(kept);
    }

    private boolean lasts(int memory, double oldest) {
        return memories.seconds(memory) >= oldest && !holds(now, memories.target(memory));
    }

    private void noteSeen(long agent) {
        int count = sightQuery.targets.size();
        sightings.setSeconds(time.seconds());
        sightings.setRealm(visit.realm());
        sightings.setFacingX((float) sightQuery.direction[0]);
        sightings.setFacingY((float) sightQuery.direction[1]);
        sightings.setFacingZ((float) sightQuery.direction[2]);
        sightings.resizeTarget(count);
        sightings.resizeDistance(count);
        sightings.resizeX(count);
        sightings.resizeY(count);
        sightings.resizeZ(count);
        boolean tell = commands.isHeard(TargetSeen_.TYPE);
        for (int i = 0; i < count; i++) {
            long target = sightQuery.targets.get(i);
            sightings.setTarget(i, target);
            sightings.setDistance(i, sightQuery.distances.get(i));
            sightings.setX(i, sightQuery.centres.get(3 * i));
            sightings.setY(i, sightQuery.centres.get(3 * i + 1));
            sightings.setZ(i, sightQuery.centres.get(3 * i + 2));
            if (tell && !holds(before, target)) {
                TargetSeen_.send(commands, agent, target, sightings.x(i), sightings.y(i), sightings.z(i));
            }
        }
    }
}
