package dev.throng.cluster.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.typesafe.config.Config;
import dev.throng.cluster.Drove;
import dev.throng.cluster.Node;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** These only work out settings. No socket is opened. */
class NodeDraftTest {
    private final NodeDraft draft = (NodeDraft) Node.builder(Drove.atlas()).withoutZones();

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

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(((NodeDraft) Node.builder(Drove.atlas()))::config)
                .hasMessageContaining("either a database or a directory");
        assertThatThrownBy(() -> draft.seeds(List.of("127.0.0.1"))).hasMessageContaining("a host and a port");
        assertThatThrownBy(() -> draft.bind("127.0.0.1", 70_000)).hasMessageContaining("70000");
        assertThatThrownBy(() -> draft.pekko("a {")).hasMessageContaining("HOCON");
        assertThatThrownBy(() -> draft.tls(Path.of("absent.p12"), Path.of("absent.p12"), "hunter2"))
                .hasMessageContaining("absent.p12")
                .hasMessageNotContaining("hunter2");
    }
}
