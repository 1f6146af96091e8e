package dev.throng.world;

/**
 * The link from a child to its parent. An entity has it just while it has a parent. Only {@code setParent} writes it, but it can
 * be read, filtered and followed like any component: {@code @Changed(Parent.class)} sees a new parent.
 *
 * @param entity the parent
 * @param order a number that rises from each child to its next sibling
 */
@Component(name = "throng.Parent", storage = Storage.SPARSE, staged = true)
public record Parent(@Link(onDeath = OnDeath.DESTROY) long entity, long order) {}
