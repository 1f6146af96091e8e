/**
 * An HTTP server on loopback, which knows nothing of worlds: the page's files, routes, and who may ask.
 *
 * <p>A slow client holds up only a thread of the server. Uses no other package.
 */
package dev.throng.explorer.web;
