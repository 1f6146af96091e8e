package dev.throng.cluster.node;

import com.typesafe.config.Config;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;

/** Refuses to listen where strangers could join. It reads the settings that Pekko will, wherever they came from. */
final class ListenerCheck {
    private ListenerCheck() {}

    static void requireLoopbackOrTls(Config config) {
        Config artery = config.getConfig("pekko.remote.artery");
        if (!artery.getBoolean("enabled")) {
            throw new IllegalStateException("A node needs Artery. Remove the setting pekko.remote.artery.enabled.");
        }
        String bound = artery.getString("bind.hostname");
        String host = bound.isEmpty() ? artery.getString("canonical.hostname") : bound;
        boolean encrypts = artery.getString("transport").equalsIgnoreCase("tls-tcp");
        if ((encrypts && artery.getBoolean("ssl.config-ssl-engine.require-mutual-authentication"))
                || isLoopback(host)) {
            return;
        }
        throw new IllegalStateException("The host " + host
                + (bound.isEmpty() ? "" : ", from pekko.remote.artery.bind.hostname,")
                + " is not a loopback address, so anyone who reaches it could join. Use TLS"
                + (encrypts ? " with require-mutual-authentication on" : "")
                + ", or say that the network is trusted.");
    }

    private static boolean isLoopback(String host) {
        try {
            String name = switch (host) {
                case "<getHostAddress>" -> InetAddress.getLocalHost().getHostAddress();
                case "<getHostName>" -> InetAddress.getLocalHost().getHostName();
                default -> host;
            };
            return Arrays.stream(InetAddress.getAllByName(name)).allMatch(InetAddress::isLoopbackAddress);
        } catch (UnknownHostException e) {
            throw new IllegalStateException("The host " + host + " is unknown.", e);
        }
    }
}
