package dev.throng.cluster.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import dev.throng.cluster.Drove;
import dev.throng.cluster.Node;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These only work out settings. No socket is opened. */
class NodeSettingsTest {
    private final NodeSettings draft =
            (NodeSettings) Node.builder(Drove.atlas()).withoutZones();

    @Test
    void byDefaultANodeIsOnLoopbackWithoutJavaSerialization() {
        Config config = draft.config();
        assertThat(config.getString("pekko.remote.artery.canonical.hostname")).isEqualTo("127.0.0.1");
        assertThat(config.getString("pekko.remote.artery.bind.hostname")).isEmpty();
        assertThat(config.getBoolean("pekko.actor.allow-java-serialization")).isFalse();
    }

    @Test
    void anotherHostNeedsTlsOrTrust() {
        draft.bind("0.0.0.0", 0);
        assertThatThrownBy(draft::config).hasMessageContaining("Use TLS");
        draft.trustNetwork();
        assertThat(draft.config().getString("pekko.remote.artery.transport")).isEqualTo("tcp");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bind.hostname = 0.0.0.0",
                "bind.hostname = \"::\"",
                "bind.hostname = 192.0.2.1",
                "bind.hostname = 0.0.0.0, transport = tls-tcp, ssl.config-ssl-engine.require-mutual-authentication = off"
            })
    void theAddressThatWouldBeBoundNeedsTlsOrTrust(String settings) {
        draft.pekko("pekko.remote.artery { " + settings + " }");
        assertThatThrownBy(draft::config).hasMessageContaining("bind.hostname").hasMessageContaining("Use TLS");
        draft.trustNetwork();
        assertThatCode(draft::config).doesNotThrowAnyException();
    }

    @Test
    void loopbackBehindAnotherNameIsAllowedAndSoIsTls() {
        draft.bind("192.0.2.1", 0).pekko("pekko.remote.artery.bind.hostname = 127.0.0.1");
        assertThatCode(draft::config).doesNotThrowAnyException();
        draft.pekko("pekko.remote.artery { bind.hostname = 0.0.0.0, transport = tls-tcp }");
        assertThatCode(draft::config).doesNotThrowAnyException();
        draft.pekko("pekko.remote.artery.enabled = off");
        assertThatThrownBy(draft::config).hasMessageContaining("needs Artery");
    }

    @Test
    void aSystemPropertyIsCheckedToo() {
        String property = "pekko.remote.artery.canonical.hostname";
        System.setProperty(property, "0.0.0.0");
        try {
            ConfigFactory.invalidateCaches();
            assertThatThrownBy(draft::config).hasMessageContaining("Use TLS");
        } finally {
            System.clearProperty(property);
            ConfigFactory.invalidateCaches();
        }
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(((NodeSettings) Node.builder(Drove.atlas()))::config)
                .hasMessageContaining("either a database or a directory");
        assertThatThrownBy(() -> draft.seeds(List.of("127.0.0.1"))).hasMessageContaining("a host and a port");
        assertThatThrownBy(() -> draft.bind("127.0.0.1", 70_000)).hasMessageContaining("70000");
        assertThatThrownBy(() -> draft.pekko("a {")).hasMessageContaining("HOCON");
        assertThatThrownBy(() -> draft.tls(Path.of("absent.p12"), Path.of("absent.p12"), "hunter2"))
                .hasMessageContaining("absent.p12")
                .hasMessageNotContaining("hunter2");
    }
}
