/**
 * Shortest paths on tile maps and on graphs of your own, flow fields, regions and ray casts.
 *
 * <pre>{@code
 * TileMap map = new TileMap(64, 64);
 * map.fill(30, 0, 2, 60, TileMap.WALL);
 * map.fill(10, 10, 8, 8, 5); // a swamp, five times as dear
 *
 * AStar search = new AStar(map, Neighbours.EIGHT);
 * TilePath path = new TilePath();
 * if (search.find(2, 2, 60, 5, path)) {
 *     for (int i = 0; i < path.size(); i++) walkTo(path.x(i), path.y(i));
 * }
 * }</pre>
 *
 * <p>Searches and results are made once and reused, and allocate nothing once they have grown. A result depends only on
 * the map and the question, never on earlier searches. Any number of threads may read a map that none is changing, each
 * with a search of its own.
 *
 * <p>Uses no other package of this module.
 */
package dev.throng.game.path;
