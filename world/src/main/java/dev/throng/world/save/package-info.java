/**
 * What a store needs of a world, and a saved world as plain data. Programs seldom need this package: they give a store
 * to {@link dev.throng.world.WorldBuilder#store}.
 *
 * <pre>{@code
 * WorldState state = WorldState.of(world);
 * RecordBuffer record = RecordBuffer.create();
 * state.writeTo(record);                                // bytes that hold the whole world
 *
 * WorldState copy = WorldState.empty();
 * copy.apply(record);
 * World twin = World.builder().startFrom(copy).build();
 * }</pre>
 *
 * <p>A record holds either a whole state or the changes since the record before it. The world writes and reads them; a
 * store only keeps them in order.
 *
 * <p>Throng implements {@code Changes}, {@code RecordBuffer} and {@code WorldState}, and may add methods to them.
 */
package dev.throng.world.save;
