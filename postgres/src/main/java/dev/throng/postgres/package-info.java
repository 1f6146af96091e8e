/**
 * Saves worlds in PostgreSQL, with all that a store in files offers.
 *
 * <pre>{@code
 * Store store = Database.at("jdbc:postgresql://localhost/games?user=throng&world=pasture").store();
 * try (World world = World.builder().store(store).build()) {
 *     world.tick(1 / 60f);
 * }
 * }</pre>
 *
 * <p>Each write is one statement that can be repeated, and fails once another writer has taken the world. {@code
 * PostgresMedium} is the way in. Uses no other package of this module.
 */
package dev.throng.postgres;
