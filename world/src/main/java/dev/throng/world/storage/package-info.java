/**
 * A component's columns, and the rule that finds an entity's row in them.
 *
 * <p>{@code TableRule} serves components in tables. {@code KeyedRule} serves every other kind of storage, each of which is a
 * subclass of {@code KeyedRows}.
 *
 * <p>Every layer of a component has an entity in the same row. Callers may ask whether the rows are aligned with a table's, to
 * take a faster way; their other way goes through the rule, and serves any kind.
 *
 * <p>It may use {@code table} and the layers below that.
 */
package dev.throng.world.storage;
