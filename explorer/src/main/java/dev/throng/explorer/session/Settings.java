package dev.throng.explorer.session;

import dev.throng.explorer.Backdrop;
import dev.throng.explorer.Explorer;
import dev.throng.explorer.ExplorerBuilder;
import dev.throng.explorer.map.Colouring;
import dev.throng.explorer.subject.NameLookup;
import dev.throng.store.Store;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.World;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an explorer is to be. */
public final class Settings implements ExplorerBuilder {
    private static final String TOKEN_VARIABLE = "THRONG_EXPLORER_TOKEN";
    private static final String TOKEN_OF_THIS_JVM = randomToken();

    final @Nullable World world;
    final @Nullable Store store;
    final Map<String, Backdrop> backdrops = new LinkedHashMap<>();
    List<String> colours = List.of();
    boolean editable;

    /** How long a pause outlasts the last page. A browser lets a hidden one speak once a minute. */
    Duration patience = Duration.ofMinutes(2);

    private @Nullable Integer port;
    private @Nullable String token;
    private boolean quiet;

    public Settings(@Nullable World world, @Nullable Store store) {
        this.world = world;
        this.store = store;
    }

    private static String randomToken() {
        byte[] bytes = new byte[16];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    @Override
    public ExplorerBuilder port(int port) {
        if (port < 0 || port > 65_535) {
            throw new IllegalArgumentException("A port runs from 0 to 65535, and cannot be " + port + ".");
        }
        this.port = port;
        return this;
    }

    @Override
    public ExplorerBuilder editable() {
        if (world == null) {
            throw new IllegalStateException("A save cannot be edited. Open it as a world, and explore that.");
        }
        editable = true;
        return this;
    }

    @Override
    public ExplorerBuilder token(String token) {
        this.token = checked("A token", token);
        return this;
    }

    private static String checked(String what, String token) {
        if (!token.matches("[A-Za-z0-9_-]{16,128}")) {
            throw new IllegalArgumentException(what + " must be 16 to 128 letters, digits, hyphens and underscores.");
        }
        return token;
    }

    @Override
    public ExplorerBuilder backdrop(String space, Backdrop backdrop) {
        if (world != null) {
            NameLookup.space(world, space);
        }
        backdrops.put(space, Objects.requireNonNull(backdrop, "backdrop"));
        return this;
    }

    @Override
    public ExplorerBuilder colourBy(ComponentType<?>... components) {
        if (components.length > Colouring.MOST_COMPONENTS) {
            throw new IllegalArgumentException("The map can tell " + Colouring.MOST_COMPONENTS
                    + " components apart, not " + components.length + ".");
        }
        colours = Arrays.stream(components).map(ComponentType::name).toList();
        return this;
    }

    @Override
    public ExplorerBuilder colourBy(Field<?> field) {
        switch (field.kind()) {
            case FLAGS, ENTITY, STRING, OBJECT ->
                throw new IllegalArgumentException("The map cannot be coloured by " + field + ", which holds "
                        + field.kind() + ". Choose a number, boolean, enum or list.");
            default -> colours = List.of(field.toString());
        }
        return this;
    }

    @Override
    public ExplorerBuilder quiet() {
        quiet = true;
        return this;
    }

    @Override
    @SuppressWarnings("SystemOut") // The address is for whoever started the program.
    public Explorer start() {
        String fromOutside = System.getenv(TOKEN_VARIABLE);
        String chosen = token != null
                ? token
                : fromOutside == null || fromOutside.isEmpty()
                        ? TOKEN_OF_THIS_JVM
                        : checked(TOKEN_VARIABLE, fromOutside);
        Explorer explorer =
                Session.start(this, port == null ? new int[] {Explorer.DEFAULT_PORT, 0} : new int[] {port}, chosen);
        if (!quiet) {
            System.out.println("Throng explorer: " + explorer.address());
        }
        return explorer;
    }
}
