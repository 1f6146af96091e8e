/**
 * Answers queries in the same way for every structure: ask the layout for runs of slots, let a kernel test them, settle
 * close calls exactly, and apply the filter.
 *
 * <p>A search only reads its index, and allocates nothing once its scratch has grown. May use {@code layout} and below.
 */
package dev.throng.spatial.search;
