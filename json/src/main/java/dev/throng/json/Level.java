package dev.throng.json;

import dev.throng.json.assembly.LevelFile;
import dev.throng.world.Action;
import dev.throng.world.Prefab;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import java.util.List;

/**
 * The prefabs, entities, realms and singletons of a file that a {@link LevelReader} has checked. It is immutable, belongs
 * to no world, and can be spawned any number of times.
 */
public final class Level {
    /** What one spawning of a level made. */
    public interface Spawned {
        /** Returns the entity that has this name in the file, or with a path after it a child that its prefab brought. */
        long entity(String name);

        /** Returns the number of the realm that has this name in the file. */
        int realm(String name);

        /** Returns all the entities, in the order of the file, and then the children that their prefabs brought. */
        long[] entities();
    }

    final LevelFile file;

    Level(LevelFile file) {
        this.file = file;
    }

    /** Returns the names of its prefabs, those that its reader brought included, sorted. */
    public List<String> prefabNames() {
        return file.prefabNames();
    }

    /**
     * Returns a prefab.
     *
     * @throws IllegalArgumentException naming the nearest, if there is none of that name
     */
    public Prefab prefab(String name) {
        return file.prefab(name);
    }

    /** As {@link #spawnIn}, in realm 0. */
    public Spawned spawn(World world) {
        return spawnIn(world, 0);
    }

    /**
     * Makes the level's realms, spawns its entities and sets its singletons, wholly or not at all. Call it between ticks,
     * or in {@link WorldBuilder#onCreate}. It is an {@link Action}: with a store, it is durable when it returns.
     *
     * @param realm where the entities go that the file puts in no realm
     * @throws JsonInputException if the world refuses it, as for a unique value that is taken or a lack of room
     */
    public Spawned spawnIn(World world, int realm) {
        return file.spawn(world, realm);
    }
}
