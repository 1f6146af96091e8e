import org.jspecify.annotations.NullMarked;

/** The annotation processor. It runs in the compiler, and exports nothing. */
@NullMarked
module dev.throng.processor {
    requires com.palantir.javapoet;
    requires java.compiler;
    requires static org.jspecify;

    provides javax.annotation.processing.Processor with
            dev.throng.processor.ThrongProcessor;
}
