package dev.throng.processor.check;

/** Looks for one kind of mistake. The code may have errors, so whatever does not resolve is passed over. */
interface Check {
    /** Is called for each node of a top-level class, children first. */
    void inspect(SyntaxNode node);

    default void endClass() {}
}
