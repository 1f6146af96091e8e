/**
 * The threads that help the world's own.
 *
 * <p>Tasks start in order, and no result may depend on which thread takes one.
 *
 * <p>It may use {@code schema} and the layers below that.
 */
package dev.throng.world.worker;
