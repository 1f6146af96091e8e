/**
 * A javac plug-in that reads the bodies of methods, and reports mistakes that would fail silently. Each {@code Check}
 * finds one kind, and {@code ThrongChecks} lists them.
 *
 * <p>A check passes over whatever does not resolve. Uses no other package of Throng.
 */
package dev.throng.processor.check;
