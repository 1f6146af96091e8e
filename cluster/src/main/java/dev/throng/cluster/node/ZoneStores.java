package dev.throng.cluster.node;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.cluster.Zone;
import dev.throng.cluster.atlas.AtlasSpec;
import dev.throng.postgres.Database;
import dev.throng.store.Store;
import dev.throng.world.SaveException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a node's zones are saved. */
final class ZoneStores implements AutoCloseable {
    private static final int CONNECTIONS = 10;
    private static final int WAIT_MILLIS = 5000;

    /** After a network has dropped them all, the pool tests its connections one by one. */
    private static final int TEST_MILLIS = 1000;

    private final AtlasSpec atlas;
    private final @Nullable Path directory;
    private final @Nullable Database database;
    private final HikariDataSource pool = new HikariDataSource();

    ZoneStores(NodeSettings draft) {
        atlas = draft.atlas;
        directory = draft.directory;
        if (draft.database != null) {
            // A wrong URL or password should stop the node, and not each of its zones.
            String prefix = atlas.name() + "/";
            requireSameZones(draft.database.worlds().stream()
                    .filter(world -> world.startsWith(prefix))
                    .map(world -> world.substring(prefix.length()))
                    .toList());
            if (draft.seeds.isEmpty()) {
                draft.database.holder(atlas.worldOf(atlas.zones().get(0))).ifPresent(holder -> {
                    throw Owners.ownerConflict(atlas, holder);
                });
            }
            pool.setDataSource(draft.database.dataSource());
            pool.setPoolName("throng");
            pool.setMaximumPoolSize(CONNECTIONS);
            pool.setMinimumIdle(1);
            pool.setConnectionTimeout(WAIT_MILLIS);
            pool.setValidationTimeout(TEST_MILLIS);
            pool.setInitializationFailTimeout(-1);
        }
        if (directory != null) {
            requireSameZones(savedIn(directory));
        }
        database = draft.database == null ? null : draft.database.through(pool);
    }

    /** The zones of the atlas are not read, so that a damaged one fails alone. */
    private List<String> savedIn(Path directory) {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.filter(Files::isDirectory)
                    .filter(Files::isReadable)
                    .map(entry -> entry.getFileName().toString())
                    .filter(name -> atlas.numberOf(name) >= 0
                            || Store.at(directory.resolve(name)).exists())
                    .sorted()
                    .toList();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw new SaveException("Cannot list the zones in " + directory + ": " + e + ".", e);
        }
    }

    /** A zone that was renamed would start empty, under the number and so with the letters of the old one. */
    private void requireSameZones(List<String> saved) {
        Set<String> names = new HashSet<>(saved);
        Optional<String> dropped =
                saved.stream().filter(name -> atlas.numberOf(name) < 0).findFirst();
        Optional<String> added = atlas.zones().stream()
                .map(Zone::name)
                .filter(name -> !names.contains(name))
                .findFirst();
        if (dropped.isPresent() && added.isPresent()) {
            throw new IllegalStateException(
                    "Zone " + dropped.get() + " is saved but not in the atlas, and zone " + added.get()
                            + " would start empty. Keep the zones as they were and add new ones at the end, or move the save of "
                            + dropped.get() + " away.");
        }
    }

    Store of(Zone zone, Owners owners) {
        return database != null
                ? atlas.store(database.holdingAs(owners.self()).takingOverFrom(owners::wasGivenUp), zone)
                : Store.at(requireNonNull(directory).resolve(zone.name()));
    }

    @Override
    public void close() {
        pool.close();
    }
}
