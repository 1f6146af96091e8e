package dev.throng.cluster.node;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import dev.throng.cluster.Atlas;
import dev.throng.cluster.Zone;
import dev.throng.postgres.Database;
import dev.throng.store.Store;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a node's zones are saved. */
final class ZoneStores implements AutoCloseable {
    private static final int CONNECTIONS = 10;
    private static final int WAIT_MILLIS = 5000;

    private final Atlas atlas;
    private final @Nullable Path directory;
    private final @Nullable Database database;
    private final HikariDataSource pool = new HikariDataSource();

    ZoneStores(NodeDraft draft) {
        atlas = draft.atlas;
        directory = draft.directory;
        if (draft.database != null) {
            // A wrong URL or password should stop the node, and not each of its zones.
            draft.database.worlds();
            pool.setDataSource(draft.database.dataSource());
            pool.setPoolName("throng");
            pool.setMaximumPoolSize(CONNECTIONS);
            pool.setMinimumIdle(1);
            pool.setConnectionTimeout(WAIT_MILLIS);
            pool.setInitializationFailTimeout(-1);
        }
        database = draft.database == null ? null : draft.database.through(pool);
    }

    Store of(Zone zone) {
        return database != null
                ? atlas.store(database, zone)
                : Store.at(requireNonNull(directory).resolve(zone.name()));
    }

    @Override
    public void close() {
        pool.close();
    }
}
