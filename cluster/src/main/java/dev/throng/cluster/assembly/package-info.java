/**
 * Makes the classes behind the API's interfaces. It is the only package that the API calls.
 *
 * <p>It holds no logic. May use every other package.
 */
package dev.throng.cluster.assembly;
