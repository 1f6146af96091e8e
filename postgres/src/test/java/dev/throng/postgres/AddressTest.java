package dev.throng.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://127.0.0.1/games?user=a&password=hunter2",
                "jdbc:postgresql://127.0.0.1/games?sslPassword=hunter2",
                "jdbc:postgresql://a:hunter2@127.0.0.1/games",
                "postgres://a:hunter2@127.0.0.1/games"
            })
    void aPasswordInAUrlIsRefusedAndNotRepeated(String url) {
        assertThatThrownBy(() -> Address.parse(url))
                .hasMessageContaining("PGPASSWORD")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void otherMistakesShowTheRightForm() {
        assertThatThrownBy(() -> Address.parse("jdbc:mysql://127.0.0.1/games"))
                .hasMessageContaining("jdbc:postgresql://");
        assertThatThrownBy(() -> Address.parse("jdbc:postgresql://127.0.0.1/games?patience=long"))
                .hasMessageContaining("patience=30");
        assertThatThrownBy(() -> Address.parse("jdbc:postgresql://127.0.0.1/games?socketTimeout=-1"))
                .hasMessageContaining("socketTimeout=10");
        assertThatThrownBy(() -> Address.parse("jdbc:postgresql://127.0.0.1/games?trustStorage=perhaps"))
                .hasMessageContaining("true or false");
        assertThatThrownBy(() -> Database.at("jdbc:postgresql://127.0.0.1/games?world=a%00b")
                        .store())
                .hasMessageContaining("printable");
    }

    @Test
    void aStoreIsNamedByItsPlaceAndItsWorldAlone() {
        assertThat(Database.at("jdbc:postgresql://127.0.0.1/games?user=a@b&world=high%20fells")
                        .store())
                .hasToString("jdbc:postgresql://127.0.0.1/games?world=high fells");
        assertThat(Database.at("jdbc:postgresql://127.0.0.1/games").store())
                .hasToString("jdbc:postgresql://127.0.0.1/games?world=main");
    }
}
