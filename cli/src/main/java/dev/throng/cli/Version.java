package dev.throng.cli;

import java.util.ResourceBundle;
import picocli.CommandLine.IVersionProvider;

/** Answers {@code --version} with the version that the build wrote into the jar. */
final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
        String version = ResourceBundle.getBundle("dev.throng.cli.build").getString("version");
        return new String[] {"throng " + version + " (Java " + Runtime.version() + ")"};
    }
}
