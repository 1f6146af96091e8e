package dev.throng.postgres;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Instant;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names processes, so that a program that is started again need not wait out the lease of its last run. */
final class Processes {
    private static final String HOST = hostName();
    private static final Pattern LOCAL =
            Pattern.compile("process (\\d{1,18}) on " + Pattern.quote(HOST) + ", started .*");

    static final String CURRENT = describe(ProcessHandle.current());

    private Processes() {}

    private static String hostName() {
        try {
            return InetAddress.getLocalHost().getHostName().replaceAll("\\P{Graph}", "_");
        } catch (UnknownHostException e) {
            return "the unnamed host " + UUID.randomUUID();
        }
    }

    private static String describe(ProcessHandle process) {
        return "process " + process.pid() + " on " + HOST + ", started "
                + process.info().startInstant().orElse(Instant.EPOCH);
    }

    /** Only a hint, since two machines can have one name. */
    static boolean seemsEnded(String description) {
        Matcher local = LOCAL.matcher(description);
        return local.matches()
                && ProcessHandle.of(Long.parseLong(local.group(1)))
                        .filter(process -> describe(process).equals(description))
                        .isEmpty();
    }
}
