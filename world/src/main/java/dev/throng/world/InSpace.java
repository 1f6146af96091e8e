package dev.throng.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Names what a system's {@link Space} or {@link GridSpace} parameter stands for. Without it, that is the world's first. */
@Documented
@Target(ElementType.PARAMETER)
public @interface InSpace {
    /** The name given by {@link SpaceSpec#named} or {@link GridSpec#named}. */
    String value();
}
