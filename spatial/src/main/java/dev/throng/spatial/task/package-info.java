/**
 * How an index borrows its owner's threads. No result depends on how they divide the work. Uses no other package.
 */
package dev.throng.spatial.task;
