/**
 * All that is kept in files: {@code FileMedium}, the medium of a directory, and recordings. Both are made of {@code
 * Frame}s.
 *
 * <p>Data is synced before the head points at it, and the head before anything is deleted. A medium's files are reached
 * through {@code Disk}, which tests replace with a faulty one. May use {@code medium} and {@code DamageException}.
 */
package dev.throng.store.file;
