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
 * @param searchPath the URL's {@code currentSchema}, or ""
 * @param patience for how long a passing failure is retried
 * @param socketTimeout how long a first attempt waits for an answer; zero for no limit
 * @param trustsStorage whether the server's storage keeps commits without the settings that otherwise ensure it
 */
record Address(
        String url,
        String place,
        String world,
        String searchPath,
        Duration patience,
        Duration socketTimeout,
        boolean trustsStorage) {
    private static final String EXAMPLE = "jdbc:postgresql://localhost:5432/games?user=throng";
    private static final Pattern PASSWORD = Pattern.compile("(?is)^[^?]*@.*|.*password=.*");

    /** For logging in, and for the program's own statements. Throng's have a limit of their own. */
    private static final int DATA_SOURCE_TIMEOUT_SECONDS = 60;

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
        String trust = settings.getProperty("trustStorage", "false");
        if (!trust.matches("true|false")) {
            throw new IllegalArgumentException("The trustStorage in a JDBC URL is true or false.");
        }
        return new Address(
                url,
                url.replaceFirst("(?s)\\?.*", ""),
                settings.getProperty("world", "main"),
                settings.getProperty("currentSchema", ""),
                seconds(settings, "patience", "30"),
                seconds(settings, "socketTimeout", "10"),
                Boolean.parseBoolean(trust));
    }

    private static Duration seconds(Properties settings, String name, String usual) {
        String value = settings.getProperty(name, usual);
        if (!value.matches("\\d{1,6}")) {
            throw new IllegalArgumentException(
                    "The " + name + " in a JDBC URL is a whole number of seconds, as in " + name + "=" + usual + ".");
        }
        return Duration.ofSeconds(Long.parseLong(value));
    }

    /** How long a silent writer keeps its world: while it would retry, and long enough to find a dead connection out. */
    Duration lease() {
        return patience.compareTo(socketTimeout) > 0 ? patience : socketTimeout;
    }

    /** Without a password, the driver looks in the user's .pgpass file. */
    DataSource connections(@Nullable String password) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setApplicationName("throng");
        source.setSocketTimeout(DATA_SOURCE_TIMEOUT_SECONDS);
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
