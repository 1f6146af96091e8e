package dev.throng.json;

import dev.throng.collections.CheckReturnValue;
import dev.throng.json.assembly.LevelFile;
import dev.throng.world.ComponentType;
import dev.throng.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads {@link Level}s from hand-written JSON, which docs/json.md describes. It is immutable. */
public final class LevelReader {
    private final Map<String, ComponentType<?>> types;
    private final List<LevelFile> libraries;

    private LevelReader(Map<String, ComponentType<?>> types, List<LevelFile> libraries) {
        this.types = types;
        this.libraries = libraries;
    }

    /** Returns a reader of files that may use these components and singletons. */
    public static LevelReader of(ComponentType<?>... types) {
        return of(List.of(types));
    }

    /** As {@link #of(ComponentType...)}. For those that a world has met, give it {@link World#types}. */
    public static LevelReader of(Collection<? extends ComponentType<?>> types) {
        Map<String, ComponentType<?>> byName = new TreeMap<>();
        for (ComponentType<?> type : types) {
            if (!byName.computeIfAbsent(type.name(), name -> type).equals(type)) {
                throw new IllegalArgumentException("Two types are called " + type + ". Give one another name.");
            }
        }
        // The engine's own components hold links and timers, which only the engine may write.
        byName.keySet().removeIf(name -> name.startsWith("throng."));
        return new LevelReader(byName, List.of());
    }

    /** Returns a reader whose files can use a level's prefabs too, in place of any that it has under the same names. */
    @CheckReturnValue
    public LevelReader withPrefabsOf(Level library) {
        List<LevelFile> all = new ArrayList<>(libraries);
        all.add(library.file);
        return new LevelReader(types, all);
    }

    /**
     * Reads a file.
     *
     * @throws JsonInputException at the first thing that is wrong
     */
    public Level read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    /**
     * As {@link #read(Path)}, from a stream that it leaves open.
     *
     * @param name what errors call the stream
     */
    public Level read(InputStream in, String name) throws IOException {
        return new Level(LevelFile.read(in, name, types, libraries));
    }
}
