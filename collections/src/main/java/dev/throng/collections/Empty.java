package dev.throng.collections;

import java.util.NoSuchElementException;

/** The error for taking from an empty collection, built here so that the callers stay small enough to inline. */
final class Empty {
    private Empty() {}

    static NoSuchElementException error(String collection) {
        return new NoSuchElementException("The " + collection + " is empty. Check isEmpty() first.");
    }
}
