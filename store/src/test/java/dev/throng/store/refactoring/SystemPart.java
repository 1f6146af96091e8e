package dev.throng.store.refactoring;

/** A system that watches one type. */
final class SystemPart extends Part {
    enum Watch {
        ADDED,
        CHANGED,
        REMOVED,
        EVENTS
    }

    final Watch watch;
    final int type;
    final int every;

    /** The id of the system that it was split from, or its own. */
    final int origin;

    SystemPart(int id, String name, Watch watch, int type, int every, int origin) {
        super(id, name);
        this.watch = watch;
        this.type = type;
        this.every = every;
        this.origin = origin;
    }

    SystemPart(SystemPart other) {
        this(other.id, other.name, other.watch, other.type, other.every, other.origin);
        formerNames.addAll(other.formerNames);
    }

    /** Says whether it visits entities that have the component, and not removals or events. */
    boolean filters() {
        return watch == Watch.ADDED || watch == Watch.CHANGED;
    }

    boolean watchesTheSameAs(SystemPart other) {
        return type == other.type && filters() == other.filters();
    }

    String className() {
        return name.substring(0, name.indexOf('.'));
    }

    String method() {
        return name.substring(name.indexOf('.') + 1);
    }

    @Override
    public String toString() {
        return super.toString() + " " + watch + " #" + type + " every " + every;
    }
}
