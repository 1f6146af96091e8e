package dev.throng.postgres;

import dev.throng.postgres.local.LocalPostgres;
import dev.throng.store.Harbour;
import dev.throng.store.ReleasedSaveContract;
import dev.throng.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;

class ReleasedRowsTest extends ReleasedSaveContract {
    @Override
    protected Store copy() throws IOException, SQLException {
        LocalPostgres server = TestServer.shared(ReleasedRowsTest.class);
        Database database = Database.at(TestServer.newSchema(server)).withPassword(server.password());
        TestServer.execute(database, Files.readString(Path.of("src/test/resources/released/0.1.0.sql")));
        return database.store("harbour");
    }

    /** Saves the game in the database at a URL, from which a release's dump is then taken. */
    public static void main(String[] arguments) {
        Harbour.write(Database.at(arguments[0]).store("harbour"));
    }
}
