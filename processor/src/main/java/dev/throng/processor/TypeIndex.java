package dev.throng.processor;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import javax.annotation.processing.Filer;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;

/**
 * Leaves a resource for each name under which a save may hold a record, with the name of its class. By these a world tells a
 * saved type that the program has not used yet from one that it no longer has. A second record of the same name leaves a second resource. */
final class TypeIndex {
    private final Set<String> written = new HashSet<>();

    void add(ComponentModel model, Filer filer, Elements elements) throws IOException {
        List<String> names =
                new ArrayList<>(AnnotationUse.on(model.element(), "Formerly").texts("value"));
        names.add(model.name());
        for (String name : names) {
            String first = "META-INF/throng/" + UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
            String path = written.contains(first) ? first + "-again" : first;
            if (written.add(path)) {
                try (OutputStream out = filer.createResource(StandardLocation.CLASS_OUTPUT, "", path, model.element())
                        .openOutputStream()) {
                    out.write(elements.getBinaryName(model.element()).toString().getBytes(StandardCharsets.UTF_8));
                }
            }
        }
    }
}
