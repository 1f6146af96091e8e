package dev.throng.json.assembly;

import dev.throng.json.Level;
import dev.throng.json.level.LevelSpawner;
import dev.throng.json.level.Plan;
import dev.throng.json.level.Planner;
import dev.throng.json.level.PrefabSource;
import dev.throng.json.text.Source;
import dev.throng.world.ComponentType;
import dev.throng.world.Prefab;
import dev.throng.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A level's file that has been read and checked. */
public record LevelFile(Plan plan) {
    /** Reads one that may use the prefabs of the libraries, of which a later one hides an earlier. */
    public static LevelFile read(
            InputStream in, String name, Map<String, ComponentType<?>> types, List<LevelFile> libraries)
            throws IOException {
        Map<String, PrefabSource> prefabs = new HashMap<>();
        libraries.forEach(library -> prefabs.putAll(library.plan.prefabs()));
        return new LevelFile(Source.read(in, name, source -> Planner.read(source, name, types, prefabs)));
    }

    public List<String> prefabNames() {
        return List.copyOf(plan.prefabs().keySet());
    }

    public Prefab prefab(String name) {
        return plan.named("prefab", name, plan.prefabs()).prefab();
    }

    public Level.Spawned spawn(World world, int realm) {
        return LevelSpawner.run(plan, world, realm);
    }
}
