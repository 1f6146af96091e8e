/**
 * Where entities are, and the ways of changing them: spawning, destroying, adding, removing, parents and realms.
 *
 * <p>{@code EntityDirectory} only looks up, and {@code Mutators} holds what changes. Immediate calls, commands and
 * edits all come down to those, so each kind of change is written once.
 *
 * <p>A live handle always leads to its row. It may use {@code link} and the layers below that.
 */
package dev.throng.world.entity;
