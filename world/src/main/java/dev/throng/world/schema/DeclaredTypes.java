package dev.throng.world.schema;

import dev.throng.world.ComponentType;
import dev.throng.world.SaveException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.UUID;

/**
 * Tells whether a program has a type that it has not used yet. For each name of each record, the annotation processor leaves
 * a resource that names the record's class.
 */
final class DeclaredTypes {
    private DeclaredTypes() {}

    /** Says whether the program of a type has a record that a save may hold under a name. */
    static boolean besides(ComponentType<?> type, String name) {
        ClassLoader loader = type.codec().getClass().getClassLoader();
        String path = "META-INF/throng/" + UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
        try (InputStream in = loader.getResourceAsStream(path)) {
            if (in == null) {
                return false;
            }
            ComponentType<?> found = ComponentType.of(
                    Class.forName(new String(in.readAllBytes(), StandardCharsets.UTF_8), false, loader));
            return found.name().equals(name) || found.formerNames().contains(name);
        } catch (ClassNotFoundException | IllegalArgumentException leftByAnEarlierBuild) {
            return false;
        } catch (IOException e) {
            throw new SaveException("Cannot read the program's resource " + path + ": " + e, e);
        }
    }
}
