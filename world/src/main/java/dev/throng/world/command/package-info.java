/**
 * Holds the changes that systems ask for until their phase ends, and then applies them. {@code RowMutations} and {@code
 * ChangeApplier} are what commands share with a world's own changes and with edits.
 *
 * <p>They are applied in the order of the systems and of their entities, whichever worker recorded them. One that the
 * world refuses fails alone.
 *
 * <p>It may use {@code timer} and the layers below that.
 */
package dev.throng.world.command;
