package dev.ansatz.service.web;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;

/** Fills the templates, and sets each page in the frame that all share. */
final class Templates {
    private static final Mustache.Compiler COMPILER = Mustache.compiler()
            .emptyStringIsFalse(true)
            .withLoader(name -> new StringReader(resource(name + ".mustache")));

    private final Map<String, Template> compiled = new ConcurrentHashMap<>();

    /** Returns a file that lies beside the templates. */
    static String resource(String name) {
        try {
            return IOUtils.resourceToString("/dev/ansatz/service/web/" + name, StandardCharsets.UTF_8);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    /** Answers with a page. The frame's values are visible to the page too. */
    void show(Context request, String name, Map<String, Object> frame, Map<String, Object> values) {
        Map<String, Object> all = new HashMap<>(Map.of("game", false));
        all.putAll(frame);
        all.putAll(values);
        all.put("body", template(name).execute(all));
        request.contentType("text/html; charset=utf-8")
                .result(template("frame").execute(all).getBytes(StandardCharsets.UTF_8));
    }

    private Template template(String name) {
        return compiled.computeIfAbsent(name, key -> COMPILER.compile(resource(key + ".mustache")));
    }
}
