/**
 * Files of rows, which know nothing of worlds. A row is a list of cells as text, and an empty cell is a missing number.
 *
 * <p>Rows are always appended to a CSV file, since a kill can cost that no more than its unfinished last line. A Parquet file
 * is unreadable until it is finished, so it is made from such a CSV file on closing. Whatever else changes a file writes a new
 * one beside it, and then renames that.
 */
@NullMarked
package dev.throng.experiments.file;

import org.jspecify.annotations.NullMarked;
