/**
 * Turns the values of fields into JSON and back.
 *
 * <p>A number is read exactly or refused. May use {@code text}.
 */
package dev.throng.json.value;
