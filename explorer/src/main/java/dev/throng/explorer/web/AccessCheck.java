package dev.throng.explorer.web;

import com.sun.net.httpserver.HttpExchange;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Decides who is served. The token keeps out the machine's other users. Host and Origin keep out the pages of other
 * sites, even one whose name has been pointed at loopback.
 */
final class AccessCheck {
    private static final int LONGEST_ADDRESS = 2048;

    /** Any port, since a tunnel may have another at its near end. */
    private static final Pattern LOCAL = Pattern.compile("(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d{1,5})?");

    private final byte[] token;

    AccessCheck(String token) {
        this.token = token.getBytes(StandardCharsets.UTF_8);
    }

    /**
     * Returns the path that a request may have, which is "" for the page. The page's address has the token in its
     * query, and all that the page loads has it as the first part of its path.
     */
    String admit(HttpExchange exchange) {
        URI address = exchange.getRequestURI();
        if (address.toString().length() > LONGEST_ADDRESS) {
            throw new Refusal(Refusal.ADDRESS_TOO_LONG, "An address may have " + LONGEST_ADDRESS + " characters.");
        }
        String host = exchange.getRequestHeaders().getFirst("Host");
        if (host == null || !LOCAL.matcher(host).matches()) {
            throw new Refusal(Refusal.FORBIDDEN, "The explorer answers only as 127.0.0.1 or localhost.");
        }
        String origin = exchange.getRequestHeaders().getFirst("Origin");
        if (origin != null && !origin.equals("http://" + host)) {
            throw new Refusal(Refusal.FORBIDDEN, "The explorer answers only its own page.");
        }
        String[] parts = Objects.toString(address.getRawPath(), "").split("/", 3);
        if (parts.length == 3 && !parts[2].isEmpty() && isToken(parts[1])) {
            return parts[2];
        } else if ("/".equals(address.getRawPath())
                && Arrays.stream(Objects.toString(address.getRawQuery(), "").split("&"))
                        .anyMatch(pair -> pair.startsWith("token=") && isToken(pair.substring("token=".length())))) {
            return "";
        }
        throw new Refusal(
                Refusal.FORBIDDEN,
                "This address has no token, or an old one. Open the whole address that the program printed.");
    }

    private boolean isToken(String offered) {
        return MessageDigest.isEqual(token, offered.getBytes(StandardCharsets.UTF_8));
    }
}
