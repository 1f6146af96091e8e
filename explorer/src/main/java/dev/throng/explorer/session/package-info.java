/**
 * Puts an explorer together: {@code Session} gives each request of the page to the class that answers it. It is the
 * only package that the API calls.
 *
 * <p>Work that a page started stops when the page stops asking. May use every other package.
 */
package dev.throng.explorer.session;
