/**
 * A throwaway PostgreSQL server for tests and demonstrations, on Linux and macOS.
 *
 * <pre>{@code
 * try (LocalPostgres server = LocalPostgres.start(Installation.findOrInstall(System.err::println))) {
 *     Store store = server.database().store("pasture");
 * }
 * }</pre>
 *
 * <p>The server and its data go when it is closed or the JVM ends. May use {@code postgres}.
 */
package dev.throng.postgres.local;
