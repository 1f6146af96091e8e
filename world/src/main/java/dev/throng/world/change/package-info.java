/**
 * Finds which values have changed, by comparing them with a second copy.
 *
 * <p>Handing out write access marks a row as touched. A row that is neither touched nor held equals its copy, so no
 * write can be missed and a setter is a plain store.
 *
 * <p>It may use {@code storage} and the layers below that.
 */
package dev.throng.world.change;
