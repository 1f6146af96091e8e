/**
 * The table of slots and generations behind handles, with the bulk operations and the saving that a world needs. It is
 * exported to {@code world} alone.
 *
 * <p>A released handle is never live again. Uses no other package.
 */
package dev.throng.collections.embed;
