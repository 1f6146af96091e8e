/**
 * Parses JSON into values that know their file, line and path, so that an error can say where it is.
 *
 * <p>Numbers keep their text. Of this module it uses only {@code JsonInputException}.
 */
package dev.throng.json.text;
