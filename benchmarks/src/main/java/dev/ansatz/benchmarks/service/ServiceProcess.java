package dev.ansatz.benchmarks.service;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** The service's jar, running in a heap of 1 GB. */
final class ServiceProcess implements AutoCloseable {
    static final String KEY = "benchmark-key";

    private static final String TOKEN = UUID.randomUUID().toString();
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final int port;

    private final Process process;

    ServiceProcess(Path jar, Path data) throws IOException {
        process = command(jar, "--data", data.toString(), "--port", "0").start();
        String line =
                new BufferedReader(new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8)).readLine();
        port = Integer.parseInt(
                Objects.requireNonNull(line, "the service did not start").replaceAll(".*:", ""));
    }

    static ProcessBuilder command(Path jar, String... arguments) {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx1g", "-jar", jar.toString()));
        words.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().putAll(Map.of("ANSATZ_WRITE_KEY", KEY, "ANSATZ_ADMIN_TOKEN", TOKEN));
        return builder;
    }

    /** Returns the admin's answer, or throws unless its status is 200. */
    String call(String method, String path) {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .header("Authorization", "Bearer " + TOKEN)
                .method(method, HttpRequest.BodyPublishers.noBody())
                .build();
        HttpResponse<String> response =
                CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
        if (response.statusCode() != 200) {
            throw new IllegalStateException(path + " gave " + response.statusCode() + ": " + response.body());
        }
        return response.body();
    }

    String score() {
        return call("POST", "/api/games/1/jobs?job=score");
    }

    long events() {
        return Long.parseLong(call("GET", "/api/status").replaceFirst("(?s).*?\"events\":(\\d+).*", "$1"));
    }

    /** Kills the process, which gets no chance to tidy up. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
