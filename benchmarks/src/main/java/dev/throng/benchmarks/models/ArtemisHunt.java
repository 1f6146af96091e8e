package dev.throng.benchmarks.models;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.annotations.EntityId;
import com.artemis.link.EntityLinkManager;
import com.artemis.link.UniFieldMutator;
import com.artemis.utils.IntBag;
import com.artemis.utils.reflect.Field;
import dev.throng.benchmarks.harness.Trial;
import java.util.Arrays;

/** As {@link ThrongHunt}, in artemis-odb. Those who only follow go by entity id, with no link manager. */
final class ArtemisHunt implements Trial {
    public static final class Spot extends Component {
        float x;
        float y;
    }

    public static final class Hunts extends Component {
        @EntityId
        public int prey = -1;

        /** What artemis-odb's weaver would write. Its link manager finds this by name, and then needs no reflection. */
        public static final class Mutator_prey implements UniFieldMutator {
            @Override
            public int read(Component component, Field field) {
                return ((Hunts) component).prey;
            }

            @Override
            public void write(int value, Component component, Field field) {
                ((Hunts) component).prey = value;
            }

            @Override
            public void setWorld(World world) {}
        }
    }

    public static final class Seen extends Component {
        float x;
        float y;
    }

    private final HuntScript script;
    private final boolean follows;
    private final World world;
    private final Archetype preyType;
    private final ComponentMapper<Spot> spots;
    private final ComponentMapper<Hunts> hunts;
    private final ComponentMapper<Seen> seens;
    private final EntitySubscription hunting;
    private final int[] prey;
    private final int[] hunters;

    // The entities of the next tick's script.
    private final int[] retargeting;
    private final int[] newTargets;
    private final int[] dying;
    private int dead;

    ArtemisHunt(int count, boolean follows) {
        this.follows = follows;
        int changes = follows ? 0 : count / 100;
        script = new HuntScript(count, changes);
        retargeting = new int[changes];
        newTargets = new int[changes];
        dying = new int[changes];
        WorldConfiguration configuration = new WorldConfiguration().expectedEntityCount(2 * count);
        world = new World(follows ? configuration : configuration.setSystem(new EntityLinkManager()));
        spots = world.getMapper(Spot.class);
        hunts = world.getMapper(Hunts.class);
        seens = world.getMapper(Seen.class);
        hunting = world.getAspectSubscriptionManager().get(Aspect.all(Arrays.asList(Hunts.class, Seen.class)));
        preyType = new ArchetypeBuilder().add(Spot.class).build(world);
        Archetype hunterType =
                new ArchetypeBuilder().add(Hunts.class).add(Seen.class).build(world);
        prey = new int[count];
        hunters = new int[count];
        Arrays.setAll(prey, this::spawnPrey);
        for (int i = 0; i < count; i++) {
            hunters[i] = world.create(hunterType);
            hunts.get(hunters[i]).prey = prey[script.anyone()];
        }
        world.process();
    }

    private int spawnPrey(int number) {
        int entity = world.create(preyType);
        Spot spot = spots.get(entity);
        spot.x = number;
        spot.y = number % 7;
        return entity;
    }

    private void look() {
        IntBag entities = hunting.getEntities();
        int[] ids = entities.getData();
        for (int i = 0, size = entities.size(); i < size; i++) {
            int target = hunts.get(ids[i]).prey;
            if (target >= 0) {
                Spot spot = spots.get(target);
                Seen seen = seens.get(ids[i]);
                seen.x = spot.x;
                seen.y = spot.y;
            }
        }
    }

    /** Replaces the dead, and looks up the entities of the next tick. */
    @Override
    public void reset() {
        for (int i = 0; i < dead; i++) {
            prey[script.dying[i]] = spawnPrey(script.dying[i]);
        }
        // Otherwise the next run would pay for them.
        world.process();
        script.draw();
        for (int i = 0; i < dying.length; i++) {
            retargeting[i] = hunters[script.retargeting[i]];
            newTargets[i] = prey[script.newTargets[i]];
            dying[i] = prey[script.dying[i]];
        }
    }

    @Override
    public long run() {
        for (int i = 0; i < retargeting.length; i++) {
            hunts.get(retargeting[i]).prey = newTargets[i];
        }
        for (int victim : dying) {
            world.delete(victim);
        }
        if (follows) {
            look();
        }
        world.process();
        dead = dying.length;
        return dead;
    }

    @Override
    public long checksum(long result) {
        long sum = 0;
        for (int i = 0; i < hunters.length; i++) {
            Seen seen = seens.get(hunters[i]);
            int target = hunts.get(hunters[i]).prey;
            sum += LinkRows.checksum(i, seen.x, seen.y);
            sum += target < 0 ? 0 : LinkRows.checksum(i, spots.get(target).x, spots.get(target).y);
        }
        return sum;
    }
}
