import org.jspecify.annotations.NullMarked;

/** Stores in PostgreSQL. */
@NullMarked
module dev.throng.postgres {
    requires transitive dev.throng.store;
    requires transitive java.sql;
    requires static org.checkerframework.checker.qual;
    requires java.naming;
    requires org.postgresql.jdbc;

    exports dev.throng.postgres;
    // The command and the tests of a cluster start a server of their own.
    exports dev.throng.postgres.local to
            dev.throng.cluster;
}
