/**
 * Catches misuse: what may be done just now, bad values, and warnings.
 *
 * <p>Each message names the remedy.
 *
 * <p>It may use {@code worker} and the layers below that.
 */
package dev.throng.world.misuse;
