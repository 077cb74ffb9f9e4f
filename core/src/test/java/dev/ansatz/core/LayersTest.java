package dev.ansatz.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** Core's packages form layers, so that each can be read knowing only those before it. */
class LayersTest {
    private static final String CORE = "dev.ansatz.core";

    private static final List<String> LAYERS = List.of(
            "",
            ".internal",
            ".internal.arithmetic",
            ".internal.network",
            ".linalg",
            ".internal.numeric",
            ".kernel",
            ".internal.read",
            ".data",
            ".learn",
            ".internal.solve",
            ".internal.parts",
            ".spi",
            ".internal.plugin",
            ".internal.text",
            ".model",
            ".eval",
            ".internal.recipe",
            ".baseline");

    @Test
    void noClassUsesOneOfALaterLayer() {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        ToolProvider.findFirst("jdeps").orElseThrow().run(writer, writer, "-verbose:class", "target/classes");
        List<MatchResult> uses = Pattern.compile("(dev\\.ansatz\\S+) +-> (dev\\.ansatz\\S+)")
                .matcher(output.toString())
                .results()
                .toList();

        assertThat(uses).hasSizeGreaterThan(500);
        assertThat(uses.stream()
                        .filter(use -> layerOf(use.group(2)) > layerOf(use.group(1)))
                        .map(MatchResult::group))
                .isEmpty();
    }

    /** The base lines are laid out like a method module, whose trainers and solvers know each other. */
    private static int layerOf(String className) {
        String name = className.substring(CORE.length(), className.lastIndexOf('.'));
        int layer = LAYERS.indexOf(name.replace("baseline.internal", "baseline"));
        assertThat(layer).as("the layer of %s", className).isNotNegative();
        return layer;
    }
}
