/**
 * Saves worlds in PostgreSQL, with all that a store in files offers.
 *
 * <pre>{@code
 * Store store = PostgresStore.at("jdbc:postgresql://localhost/games?user=throng&world=pasture");
 * try (World world = World.builder().store(store).build()) {
 *     world.tick(1 / 60f);
 * }
 * }</pre>
 */
package dev.throng.postgres;
