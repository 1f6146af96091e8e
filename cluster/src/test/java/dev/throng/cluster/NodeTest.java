package dev.throng.cluster;

import static dev.throng.cluster.Patience.eventually;
import static dev.throng.cluster.Patience.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.cluster.RequestException.Reason;
import dev.throng.postgres.TestServer;
import dev.throng.world.Entity;
import dev.throng.world.Event;
import dev.throng.world.runtime.SystemSpec;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real nodes in this JVM, with zones in files. */
@Timeout(300)
class NodeTest {
    private static final String PASSWORD = "for this test";
    private static final Duration NEVER = Duration.ofMinutes(4);

    @Event
    record Lamb(float x, float y) {}

    @Event
    record Where() {}

    @Event
    record Block() {}

    @Event
    record Poison() {}

    @Event
    record Haggle() {}

    private final Semaphore blocked = new Semaphore(0);
    private final Semaphore released = new Semaphore(0);
    private final AtomicBoolean poisoned = new AtomicBoolean();

    @TempDir
    Path folder;

    @BeforeAll
    static void onOneJdk() {
        TestServer.skipOnSecondJdk();
    }

    private Atlas atlas() {
        return Atlas.of(
                        "nursery",
                        zone -> Drove.bare().systems(SystemSpec.once("Poison", setup -> (from, to) -> {
                            if (zone.name().equals("0-0") && poisoned.get()) {
                                throw new IllegalStateException("Ragwort.");
                            }
                        })))
                .tiled(Drove.tiling())
                .onCommand(NodeTest_Lamb_.TYPE, (lamb, edit, call) -> {
                    GlobalId id = call.newId();
                    edit.spawn(new Drove.Spot(lamb.x(), lamb.y()), new Drove.Purse(List.of()), id);
                    call.reply(id);
                })
                .onCommand(NodeTest_Poison_.TYPE, (poison, edit, call) -> edit.destroy(call.entity()))
                .onCommand(NodeTest_Haggle_.TYPE, (haggle, edit, call) -> edit.discard())
                .onQuestion(NodeTest_Where_.TYPE, (where, call) -> call.world().get(call.entity(), Drove_Purse_.TYPE))
                .onQuestion(NodeTest_Block_.TYPE, (block, call) -> {
                    blocked.release();
                    released.acquireUninterruptibly();
                    return block;
                });
    }

    private NodeBuilder host() {
        return Node.builder(atlas())
                .directory(folder.resolve("zones"))
                .timeout(NEVER)
                .pekko(DroveNode.SETTINGS);
    }

    private NodeBuilder frontOf(Node host) {
        return Node.builder(atlas())
                .withoutZones()
                .seeds(List.of(host.address()))
                .timeout(NEVER)
                .pekko(DroveNode.SETTINGS);
    }

    @Test
    void requestsFindAnEntityWhereverItIsAndOutliveAFailedTickAndTheNode() {
        long id;
        try (Node node = host().start()) {
            id = node.zone("0-0")
                    .submit(new Lamb(90, 90), GlobalId_.TYPE)
                    .join()
                    .value();
            assertThat(node.entity(id).status().join().zone()).isEqualTo("1-1");
            node.send(id, new Drove.Gift(Entity.NONE, 4)).join();

            assertThat(failureOf(node.zone("0-0").submit(new Lamb(Float.NaN, 0))))
                    .hasMessageContaining("NaN")
                    .matches(e -> e.reason() == Reason.REFUSED);
            assertThat(failureOf(node.zone("0-0").submit(new Where()))).hasMessageContaining("onCommand");
            assertThat(failureOf(node.zone("0-0").submit(new Haggle())).reason())
                    .isEqualTo(Reason.REFUSED);
            assertThatThrownBy(() -> node.zone("attic")).hasMessageContaining("no zone \"attic\"");
            assertThatThrownBy(() -> Node.builder(atlas())
                            .withoutZones()
                            .bind("127.0.0.1", Integer.parseInt(node.address().replaceFirst(".*:", "")))
                            .start())
                    .hasMessageContaining("Cannot start a node on " + node.address());

            poisoned.set(true);
            eventually(
                    () -> assertThat(node.zone("0-0").status().join().problem()).contains("Ragwort"));
            assertThat(failureOf(node.zone("0-0").submit(new Lamb(1, 1))).reason())
                    .isIn(Reason.UNAVAILABLE, Reason.REFUSED);
            poisoned.set(false);
            eventually(() -> assertThat(node.zones())
                    .hasSize(4)
                    .allMatch(zone -> zone.state() == ZoneStatus.State.TICKING
                            && zone.tickMillisP50() > 0
                            && zone.durabilityLag() < 20));
        }
        Atlas renamed = Atlas.of("nursery", zone -> Drove.bare()).withZones("attic");
        assertThatThrownBy(Node.builder(renamed).directory(folder.resolve("zones"))::start)
                .hasMessageContaining("Zone 0-0 is saved but not in the atlas, and zone attic would start empty");
        try (Node node = host().start();
                Node front = Node.builder(renamed)
                        .withoutZones()
                        .seeds(List.of(node.address()))
                        .timeout(NEVER)
                        .start()) {
            assertThat(failureOf(front.zone("attic").submit(new Lamb(1, 1)))).hasMessageContaining("the same atlas");
            eventually(() -> assertThat(node.entity(id)
                            .ask(new Where(), Drove_Purse_.TYPE)
                            .join()
                            .serials())
                    .containsExactly(4L));
            node.entity(id).submit(new Poison()).join();
            assertThat(List.of(id, id + 1, -1L))
                    .allMatch(gone -> failureOf(node.entity(gone).status()).reason() == Reason.NO_SUCH_ENTITY);
        }
    }

    @Test
    void overloadIsReportedToTheSenderAndNothingOfItIsApplied() {
        try (Node node = host().queueLimit(4).start();
                Node front = frontOf(node).queueLimit(100).start()) {
            CompletableFuture<Block> blocking = front.zone("0-0").ask(new Block(), NodeTest_Block_.TYPE);
            blocked.acquireUninterruptibly();
            List<CompletableFuture<Void>> lambs;
            List<CompletableFuture<Void>> own;
            try {
                lambs = Stream.generate(() -> front.zone("0-0").submit(new Lamb(1, 1)))
                        .limit(10)
                        .toList();
                assertThat(lambs.subList(4, 10))
                        .allMatch(lamb -> failureOf(lamb).reason() == Reason.OVERLOADED);

                own = List.of(
                        node.zone("1-0").ask(new Block(), NodeTest_Block_.TYPE).thenAccept(block -> {}));
                blocked.acquireUninterruptibly();
                own = Stream.concat(
                                own.stream(),
                                Stream.generate(() -> node.zone("1-0").submit(new Lamb(90, 1)))
                                        .limit(3))
                        .toList();
                assertThat(failureOf(node.zone("1-1").status())).hasMessageContaining("4 unanswered requests");
            } finally {
                released.release(2);
            }
            blocking.join();
            Stream.concat(own.stream(), lambs.stream().limit(4)).forEach(CompletableFuture::join);
            eventually(() ->
                    assertThat(front.zone("0-0").status().join().entities()).isEqualTo(4));
        }
    }

    @Test
    void aBurstUpToTheHighestQueueLimitIsAnswered() {
        int limit = 50_000;
        try (Node node = host().queueLimit(limit).start();
                Node front = frontOf(node).queueLimit(limit).start()) {
            // The burst waits for the zone's home and then for its thread, so it is sent and answered all at once.
            CompletableFuture<Block> blocking = front.zone("0-0").ask(new Block(), NodeTest_Block_.TYPE);
            List<CompletableFuture<Void>> lambs = Stream.generate(
                            () -> front.zone("0-0").submit(new Lamb(1, 1)))
                    .limit(limit - 1)
                    .toList();
            released.release();
            blocking.join();
            lambs.forEach(CompletableFuture::join);
            eventually(() ->
                    assertThat(front.zone("0-0").status().join().entities()).isEqualTo(limit - 1));
        }
    }

    private Path keys(String name, String host) throws Exception {
        Path file = folder.resolve(name + ".p12");
        Process keytool = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=" + name,
                        "-ext",
                        "san=ip:" + host,
                        "-keystore",
                        file.toString(),
                        "-storepass",
                        PASSWORD)
                .redirectErrorStream(true)
                .start();
        String output = new String(keytool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(keytool.waitFor()).as(output).isZero();
        return file;
    }

    @Test
    void withTlsOnlyNodesWithATrustedCertificateJoin() throws Exception {
        Path ours = keys("ours", "127.0.0.1");
        Path theirs = keys("theirs", "127.0.0.1");
        String giveUp = "pekko.cluster.shutdown-after-unsuccessful-join-seed-nodes = 6s";
        assertThatThrownBy(() -> host().tls(ours, ours, "wrong")).hasMessageContaining("password");
        try (Node node = host().tls(ours, ours, PASSWORD).start();
                Node friend = frontOf(node).tls(ours, ours, PASSWORD).start()) {
            friend.zone("0-0").submit(new Lamb(1, 1)).join();
            try (Node stranger = frontOf(node)
                            .tls(theirs, ours, PASSWORD)
                            .pekko(giveUp)
                            .start();
                    Node plain = frontOf(node).pekko(giveUp).start()) {
                CompletableFuture.allOf(stranger.stopped(), plain.stopped()).join();
            }
            eventually(() -> assertThat(node.members()).containsExactlyInAnyOrder(node.address(), friend.address()));
        }
    }
}
