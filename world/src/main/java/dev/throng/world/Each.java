package dev.throng.world;

import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.spatial.Pairs;
import dev.throng.spatial.Region;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a method as a system that is called for each matching entity; or for each cluster, if it takes a {@link
 * Cluster}; or for each event, if it takes an event's {@code View}. Its parameters declare what it uses:
 *
 * <ul>
 *   <li>{@code X_.View} reads and {@code X_.Ref} writes the entity's component, or a singleton. One that is annotated
 *       {@code @Nullable} is optional. A cursor is valid only during the call.
 *   <li>{@code X_.Reader} and {@code X_.Writer} reach any entity by handle, and {@code X_.ByField} is a value index.
 *   <li>With {@link Via}, a cursor is on the target of a link, and {@link Backlinks} find the holders of one.
 *   <li>{@code long} is the entity.
 *   <li>{@link Space} is a space, chosen by {@link InSpace} and narrowed by {@link With} and its kin. {@link Hits}, {@link
 *       Pairs}, {@link Filter}, {@link Region} and {@link Bounds} are buffers for it, one for each worker.
 *   <li>{@link GridSpace} and {@link GridSpace.Writer} are a grid, chosen and narrowed in the same way.
 *   <li>{@link Time}, {@link Commands}, {@link RandomStream}, {@link Hierarchy}, a {@link Query} described by {@link
 *       With} and its kin, and {@link Scratch} objects.
 * </ul>
 */
@Documented
@Target(ElementType.METHOD)
public @interface Each {
    /** The phase or drawing group in which it runs. */
    String phase() default World.UPDATE;

    /** Whether it may run on workers: beside other parallel systems, and split over clusters. */
    boolean parallel() default false;

    /** Systems that it must precede, as {@code "Class.method"}, or {@code "method"} within its class. */
    String[] before() default {};

    /** Systems that it must follow, named as for {@link #before}. */
    String[] after() default {};

    /** Runs only in ticks whose number is a multiple of this. */
    int every() default 1;

    /** Visits one of this many slices of the entities in each run, so that each entity has its turn. */
    int slices() default 1;

    /** The name of a {@code boolean} method of the class, taking nothing or the {@link World}, that must say yes. */
    String when() default "";
}
