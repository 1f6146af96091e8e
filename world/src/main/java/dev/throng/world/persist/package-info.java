/**
 * Saves and restores: the record format with its writer and its reader, snapshots, and what an update of the program
 * does to a save.
 *
 * <p>{@code Tracker} writes what has changed as a record. {@code RecordReader} applies records to a {@code State},
 * which is plain columns under stable names. {@code StateConversion} fits a state to the program, and {@code Restorer}
 * puts it into a world just as it does a snapshot.
 *
 * <p>A record patches rows by position, so reading one repeats none of the logic of the engine. Whatever can refuse
 * does so before anything changes. It may use {@code transaction} and the layers below that.
 */
package dev.throng.world.persist;
