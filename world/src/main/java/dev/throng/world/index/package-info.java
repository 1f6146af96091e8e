/**
 * Value indexes: entities in the order of one field.
 *
 * <p>Ties go by entity index. An index may hold two entities with one unique value until every change is in, which lets
 * them swap.
 *
 * <p>It may use {@code query} and the layers below that.
 */
package dev.throng.world.index;
