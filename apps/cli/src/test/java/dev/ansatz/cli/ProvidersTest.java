package dev.ansatz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.spi.Method;
import dev.ansatz.core.spi.Plugins;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Providers depend on trainers, and not back. */
class ProvidersTest {
    private static final Pattern USE = Pattern.compile("(dev\\.ansatz\\S+) +-> (dev\\.ansatz\\S+)");

    @Test
    void noTrainerReachesAProviderThroughAnyChainOfClasses() {
        Map<String, List<String>> uses = uses();
        Set<String> providers = Plugins.modelKinds().stream()
                .map(kind -> kind.getClass().getName())
                .collect(Collectors.toSet());
        for (Method<?, ?, ?> method : Plugins.methods().values()) {
            assertThat(reachable(method.getClass().getName(), uses))
                    .contains(method.defaults().getClass().getName());
        }
        List<String> trainers =
                uses.keySet().stream().filter(ProvidersTest::isTrainer).toList();
        assertThat(trainers).hasSizeGreaterThan(Plugins.methods().size() / 2);
        assertThat(trainers)
                .allSatisfy(
                        trainer -> assertThat(reachable(trainer, uses).stream().filter(providers::contains))
                                .as(trainer)
                                .isEmpty());
    }

    /** Returns the classes that each class of the modules with providers refers to. */
    private static Map<String, List<String>> uses() {
        Stream<String> jars = Plugins.modelKinds().stream()
                .map(kind ->
                        kind.getClass().getProtectionDomain().getCodeSource().getLocation())
                .map(location -> Path.of(URI.create(location.toString())).toString())
                .distinct();
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(
                        writer,
                        writer,
                        Stream.concat(Stream.of("-verbose:class", "-filter:none"), jars)
                                .toArray(String[]::new));
        return USE.matcher(output.toString())
                .results()
                .collect(Collectors.groupingBy(
                        use -> use.group(1), Collectors.mapping(use -> use.group(2), Collectors.toList())));
    }

    private static Set<String> reachable(String start, Map<String, List<String>> uses) {
        Set<String> seen = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            uses.getOrDefault(open.pop(), List.of()).stream().filter(seen::add).forEach(open::push);
        }
        return seen;
    }

    private static boolean isTrainer(String name) {
        try {
            return Trainer.class.isAssignableFrom(Class.forName(name, false, ProvidersTest.class.getClassLoader()));
        } catch (ClassNotFoundException absent) {
            throw new AssertionError(absent);
        }
    }
}
