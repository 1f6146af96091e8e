package dev.throng.postgres;

import dev.throng.store.medium.Medium;

/** One world's rows in a database. */
record PostgresMedium(Database database, String world) implements Medium {
    @Override
    public Medium.Reader read() {
        return RowReader.open(this);
    }

    @Override
    public Medium.Writer write() {
        return new RowWriter(this);
    }

    @Override
    public String toString() {
        return database + "?world=" + world;
    }
}
