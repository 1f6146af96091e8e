/**
 * Where a {@link dev.throng.store.Store} keeps its records. Only a new place to save needs this package: files and
 * PostgreSQL are there already.
 *
 * <pre>{@code
 * Store store = Store.on(new MyMedium()).everyTick();
 * }</pre>
 *
 * <p>A write returns only once it is durable. Uses no other package of this module.
 */
package dev.throng.store.medium;
