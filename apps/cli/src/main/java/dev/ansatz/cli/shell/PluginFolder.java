package dev.ansatz.cli.shell;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The jars that {@code --plugins} points to. */
public final class PluginFolder {
    static final String FLAG = "--plugins";

    private PluginFolder() {}

    /** Returns a loader for the folder that the arguments name, if they name one. */
    public static Optional<ClassLoader> in(List<String> arguments) {
        int flag = arguments.indexOf(FLAG);
        Optional<String> folder = flag >= 0 && flag + 1 < arguments.size()
                ? Optional.of(arguments.get(flag + 1))
                : arguments.stream()
                        .filter(argument -> argument.startsWith(FLAG + "="))
                        .map(argument -> argument.substring(FLAG.length() + 1))
                        .findFirst();
        return folder.map(Path::of).map(PluginFolder::loader);
    }

    private static ClassLoader loader(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            List<URL> jars = new ArrayList<>();
            for (Path jar : files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList()) {
                jars.add(jar.toUri().toURL());
            }
            return new URLClassLoader(jars.toArray(URL[]::new), PluginFolder.class.getClassLoader());
        } catch (IOException failure) {
            throw new DataException(
                    "cannot list the plug-in folder " + folder + ": " + Messages.reason(failure), failure);
        }
    }
}
