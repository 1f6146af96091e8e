/**
 * Joins the parser to the readers and writers. It is the only package that the API calls.
 *
 * <p>It holds no rule of a format. May use every other package.
 */
package dev.throng.json.assembly;
