package dev.throng.spatial;

/** Thrown for an item whose position or size an index cannot hold. The index is unchanged. */
public final class InvalidItemException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The item's id. */
    private final int id;

    /** The fault, without the id. */
    private final String problem;

    /** Makes an exception whose message is "Item", the id and the problem. */
    public InvalidItemException(int id, String problem) {
        super("Item " + id + " " + problem);
        this.id = id;
        this.problem = problem;
    }

    /** Returns the id of the refused item. */
    public int id() {
        return id;
    }

    /** Returns the message after its subject, such as "has the position (NaN, 2.0). Use finite ...". */
    public String problem() {
        return problem;
    }
}
