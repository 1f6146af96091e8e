package dev.throng.cli;

import dev.throng.postgres.Database;
import dev.throng.store.Store;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Turns what a user gives as DIR into a store. Every command that takes a save comes through here. */
final class SavePlace {
    private SavePlace() {}

    static Database database(String url) {
        return UserMistakeException.unlessRefused(() -> Database.at(url));
    }

    /** Returns the store in a directory or at a JDBC URL, which need not exist yet. */
    static Store at(String place) {
        if (place.matches("(?is)jdbc:.*|postgres(ql)?://.*")) {
            return UserMistakeException.unlessRefused(() -> Database.at(place).store());
        } else if (place.isBlank()) {
            throw new UserMistakeException("The name of the save is empty. Name a directory.");
        }
        try {
            if (Files.isRegularFile(Path.of(place))) {
                throw new UserMistakeException(place + " is a file, and a save is a directory. Name the directory.");
            }
            return Store.at(Path.of(place));
        } catch (InvalidPathException e) {
            throw new UserMistakeException("'" + place + "' cannot name a directory: " + e.getReason() + ".");
        }
    }

    /** Returns the store at a place that is to get a new world. It refuses before any long work. */
    static Store vacant(String place) {
        Store store = at(place);
        if (store.exists()) {
            throw new UserMistakeException(store + " holds a saved world already. Choose another place.");
        }
        return store;
    }
}
