package dev.throng.game.culling;

/** The order of a {@link DrawList} within a layer, by items' centres. Ties go by entity index, so nothing flickers. */
public enum DrawOrder {
    /** From the least y up: back to front where y points down the screen. */
    Y_RISING,
    /** From the largest y down: back to front where y points up the screen. */
    Y_FALLING,
    /** From the farthest from the camera, as transparent things need. */
    FAR_FIRST,
    /** From the nearest to the camera, which spares opaque things overdraw. */
    NEAR_FIRST
}
