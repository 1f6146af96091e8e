package dev.throng.postgres;

import java.time.Duration;
import java.util.Properties;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * A JDBC URL that holds no password, and Throng's own settings in it. No message repeats more of it than the place.
 *
 * @param place the host and the database
 * @param patience how long a writer tries to reach a database that has gone away
 */
record Address(String url, String place, String world, Duration patience) {
    private static final String EXAMPLE = "jdbc:postgresql://localhost:5432/games?user=throng";
    private static final Pattern PASSWORD = Pattern.compile("(?is)^[^?]*@.*|.*password=.*");
    private static final int ANSWER_SECONDS = 60;

    static Address parse(String url) {
        if (PASSWORD.matcher(url).matches()) {
            throw new IllegalArgumentException(
                    "A JDBC URL must not hold a password, which others could read in the list of "
                            + "processes. Put it in the environment variable PGPASSWORD, and write the URL as in "
                            + EXAMPLE + ".");
        }
        Properties settings = url.startsWith("jdbc:postgresql:") ? Driver.parseURL(url, null) : null;
        if (settings == null) {
            throw new IllegalArgumentException(
                    "That is not a JDBC URL for PostgreSQL. Write it as in " + EXAMPLE + ".");
        }
        String patience = settings.getProperty("patience", "30");
        if (!patience.matches("\\d{1,6}")) {
            throw new IllegalArgumentException(
                    "The patience in a JDBC URL is a whole number of seconds, as in patience=30.");
        }
        return new Address(
                url,
                url.replaceFirst("(?s)\\?.*", ""),
                settings.getProperty("world", "main"),
                Duration.ofSeconds(Long.parseLong(patience)));
    }

    /** Without a password, the driver looks in the user's .pgpass file. */
    DataSource connections(@Nullable String password) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setApplicationName("throng");
        source.setSocketTimeout(ANSWER_SECONDS);
        source.setTcpKeepAlive(true);
        source.setUrl(url);
        if (source.getUser() == null) {
            source.setUser(System.getenv("PGUSER"));
        }
        if (password != null) {
            source.setPassword(password);
        }
        return source;
    }
}
