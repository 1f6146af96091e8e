/**
 * Who links to whom: the reverse direction of link fields, and the family tree that follows from one of them.
 *
 * <p>A link is a plain column, and all that is here is derived from those columns, so none of it is saved. Only links to live
 * entities are filed. No answer depends on the order in which they were.
 *
 * <p>It may use {@code component} and the layers below that.
 */
@NullMarked
package dev.throng.world.link;

import org.jspecify.annotations.NullMarked;
