package dev.throng.cluster.zone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cluster.Drove;
import dev.throng.cluster.ZoneStatus;
import dev.throng.cluster.wire.Message;
import dev.throng.store.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExactlyOnceTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void sheepAndMailSurviveCrashesZombiesAndABadNetwork(long seed) {
        Random random = new Random(seed);
        try (Simulation cluster = new Simulation(Drove.atlas())) {
            // A crash that undid the giving of ids would rightly leave the mail for them undelivered.
            cluster.step();
            Arrays.stream(cluster.zones).forEach(zone -> zone.world().save());
            List<Message> echoes = new ArrayList<>();
            cluster.network = message -> {
                if (random.nextInt(5) == 0) {
                    echoes.add(message);
                }
                return random.nextInt(8) > 0;
            };
            for (int step = 0; step < 500; step++) {
                cluster.step();
                while (!echoes.isEmpty() && random.nextInt(4) > 0) {
                    cluster.underWay.add(echoes.remove(random.nextInt(echoes.size())));
                }
                if (random.nextInt(12) == 0) {
                    cluster.open(random.nextInt(cluster.zones.length));
                }
            }
            cluster.network = message -> true;
            Arrays.stream(cluster.zones).forEach(zone -> zone.world().setSingleton(new Drove.Night(true)));
            cluster.settle();

            Drove.audit(Arrays.stream(cluster.media).map(Store::on));
            assertThat(cluster.statuses().mapToLong(ZoneStatus::arrivals).sum())
                    .isGreaterThan(Drove.SHEEP)
                    .isEqualTo(
                            cluster.statuses().mapToLong(ZoneStatus::departures).sum());
            assertThat(cluster.statuses()).allMatch(status -> status.undelivered() == 0 && status.held() == 0);
        }
    }
}
