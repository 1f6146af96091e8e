package dev.throng.postgres.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The package managers here are scripts that note their arguments. */
@DisabledOnOs(OS.WINDOWS)
class InstallationTest {
    @TempDir
    Path machine;

    private void tool(String name, String installsInto) throws IOException {
        String install = installsInto.isEmpty()
                ? "echo no network; exit 1"
                : "mkdir -p %1$s && cd %1$s && touch initdb pg_ctl postgres && chmod +x *".formatted(installsInto);
        Path script = Files.writeString(
                machine.resolve(name),
                "#!/bin/sh\ncd '" + machine + "'\necho " + name + " \"$@\" >> calls\n" + install);
        assertThat(script.toFile().setExecutable(true)).isTrue();
    }

    private Path find(boolean root) throws IOException {
        return Installation.findOrInstall(
                        machine.toString(), List.of(machine + "/lib"), machine.resolve("cache"), root, line -> {})
                .bin();
    }

    @Test
    void installsIntoTheCacheOnce() throws IOException {
        tool("micromamba", "cache/bin");
        assertThat(List.of(find(false), find(false))).containsOnly(machine.resolve("cache/bin"));
        assertThat(Files.readAllLines(machine.resolve("calls")))
                .containsExactly("micromamba create -y -p " + machine + "/cache -c conda-forge postgresql");
    }

    @Test
    void fallsBackOnAptOnlyForRoot() throws IOException {
        tool("micromamba", "");
        tool("apt-get", "lib/15/bin");
        assertThatThrownBy(() -> find(false)).hasMessageContainingAll("THRONG_POSTGRES_BIN", "no network");
        assertThat(find(true)).isEqualTo(machine.resolve("lib/15/bin"));
        assertThat(Files.readAllLines(machine.resolve("calls")))
                .endsWith("apt-get update", "apt-get install -y --no-install-recommends postgresql");
    }
}
