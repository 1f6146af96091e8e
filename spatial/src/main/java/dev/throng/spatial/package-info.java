/**
 * Indexes that answer "what is near?".
 *
 * <pre>{@code
 * SpatialIndex index = new SpatialIndex(IndexSpec.circles());
 * index.insertCircle(7, 10, 20, 0.5);
 * index.move(7, 11, 20);
 *
 * Hits near = new Hits();
 * index.circle(12, 20, 8, near);
 * for (int i = 0; i < near.size(); i++) System.out.println(near.id(i));
 * }</pre>
 *
 * <p>{@link dev.throng.spatial.SpatialView} lists the queries and the rules that they share.
 */
package dev.throng.spatial;
