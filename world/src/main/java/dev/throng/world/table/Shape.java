package dev.throng.world.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A set of table components. Each realm that has entities of a shape has a table for it. */
public final class Shape {
    /** By name. */
    public List<TableComponent> components;

    final int id;

    /** The stable names, which put tables in an order that does not depend on when they were made. */
    String key;

    /** The table in realm 0, once there is one. */
    public @Nullable Table home;

    /** By component id, the shape that differs in just that component. */
    @Nullable
    Shape[] neighbours = new Shape[0];

    Shape(int id, String key, List<TableComponent> components) {
        this.id = id;
        this.key = key;
        this.components = components;
    }

    @Override
    public String toString() {
        return components.toString();
    }
}
