/**
 * Saves worlds in PostgreSQL, with all that a store in files offers.
 *
 * <pre>{@code
 * Store store = Database.at("jdbc:postgresql://localhost/games?user=throng&world=pasture").store();
 * try (World world = World.builder().store(store).build()) {
 *     world.tick(1 / 60f);
 * }
 * }</pre>
 */
package dev.throng.postgres;
