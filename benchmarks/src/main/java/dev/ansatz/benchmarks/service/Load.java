package dev.ansatz.benchmarks.service;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Sends numbered requests at a fixed rate. A request's latency counts from when it was due, so a stall counts against
 * every request that it delays. It speaks HTTP on plain sockets, to leave the processors to the service.
 */
final class Load {
    private static final int CONNECTIONS = 48;
    private static final int USERS = 20_000;
    private static final List<String> EVENTS = List.of("session", "battle", "win", "build", "message", "shop");

    /** The numbers of the requests that were not acknowledged. */
    final Queue<Long> unacknowledged = new ConcurrentLinkedQueue<>();

    private final String prefix = UUID.randomUUID().toString().substring(0, 24);
    private final int size;
    private final AtomicLong sent = new AtomicLong();

    /** The rate that was reached, and latencies in milliseconds. */
    record Result(double eventsPerSecond, double median, double percentile99, double longest) {}

    /** Prepares for requests of so many events each. */
    Load(int size) {
        this.size = size;
    }

    long sentEvents() {
        return sent.get() * size;
    }

    long acknowledgedEvents() {
        return sentEvents() - (long) unacknowledged.size() * size;
    }

    /** Sends for as long as a condition holds. */
    Result run(int port, double eventsPerSecond, BooleanSupplier goOn) {
        long start = System.nanoTime();
        long acknowledged = acknowledgedEvents();
        AtomicLong turns = new AtomicLong();
        Queue<Double> latencies = new ConcurrentLinkedQueue<>();
        ExecutorService threads = Executors.newFixedThreadPool(CONNECTIONS);
        Runnable client = () -> {
            try (Connection connection = new Connection(port)) {
                while (goOn.getAsBoolean()) {
                    long due = start + (long) (turns.getAndIncrement() * size * 1e9 / eventsPerSecond);
                    LockSupport.parkNanos(due - System.nanoTime());
                    send(connection, sent.getAndIncrement());
                    latencies.add((System.nanoTime() - due) / 1e6);
                }
            } catch (IOException killed) {
                // The request is among the unacknowledged ones.
                return;
            }
        };
        CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(client, threads))
                        .limit(CONNECTIONS)
                        .toArray(CompletableFuture<?>[]::new))
                .join();
        threads.shutdown();
        double[] sorted =
                latencies.stream().mapToDouble(value -> value).sorted().toArray();
        double rate = (acknowledgedEvents() - acknowledged) * 1e9 / (System.nanoTime() - start);
        return sorted.length == 0
                ? new Result(0, 0, 0, 0)
                : new Result(
                        rate,
                        sorted[sorted.length / 2],
                        sorted[(int) (0.99 * sorted.length)],
                        sorted[sorted.length - 1]);
    }

    /** Sends the requests that were not acknowledged once more, as a client would. */
    void retry(int port) throws IOException {
        try (Connection connection = new Connection(port)) {
            for (int left = unacknowledged.size(); left > 0; left--) {
                send(connection, unacknowledged.remove());
            }
        }
    }

    private void send(Connection connection, long request) throws IOException {
        boolean acknowledged = false;
        try {
            acknowledged = connection.post(body(request)) == 200;
        } finally {
            if (!acknowledged) {
                unacknowledged.add(request);
            }
        }
    }

    /** A message has about 400 bytes. One in a hundred is an order. */
    private String body(long request) {
        String now = Instant.now().toString();
        StringBuilder json = new StringBuilder(
                "{\"writeKey\":\"" + ServiceProcess.KEY + "\",\"sentAt\":\"" + now + "\",\"batch\":[");
        for (long id = request * size; id < (request + 1) * size; id++) {
            long user = id * 7919 % USERS;
            json.append(id > request * size ? "," : "")
                    .append("{\"type\":\"track\",\"messageId\":\"")
                    .append(prefix)
                    .append(id)
                    .append("\",\"userId\":\"player-")
                    .append(user)
                    .append("\",\"anonymousId\":\"device-")
                    .append(user)
                    .append("\",\"timestamp\":\"")
                    .append(now)
                    .append("\",\"event\":\"")
                    .append(
                            id % 100 == 0
                                    ? "Order Completed\",\"properties\":{\"revenue\":4.99,\"order_id\":\"" + prefix + id
                                            + "\"}"
                                    : EVENTS.get((int) (id % EVENTS.size())) + "\",\"properties\":{\"level\":" + id % 60
                                            + ",\"mode\":\"arena\"}")
                    .append(",\"context\":{\"campaign\":{\"name\":\"launch-")
                    .append(user % 10)
                    .append("\",\"source\":\"search\"},\"os\":{\"name\":\"Android\",\"version\":\"15\"},")
                    .append("\"library\":{\"name\":\"analytics-java\",\"version\":\"3.5.4\"}}}");
        }
        return json.append("]}").toString();
    }

    private static final class Connection implements AutoCloseable {
        private final Socket socket;
        private final InputStream in;

        Connection(int port) throws IOException {
            socket = new Socket(InetAddress.getLoopbackAddress(), port);
            socket.setTcpNoDelay(true);
            in = new BufferedInputStream(socket.getInputStream());
        }

        /** Posts ASCII, and returns the status. */
        int post(String body) throws IOException {
            socket.getOutputStream()
                    .write(("POST /v1/batch HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: " + body.length()
                                    + "\r\n\r\n" + body)
                            .getBytes(StandardCharsets.ISO_8859_1));
            int status = Integer.parseInt(line().substring("HTTP/1.1 ".length(), "HTTP/1.1 200".length()));
            int length = 0;
            for (String header = line(); !header.isEmpty(); header = line()) {
                length = header.startsWith("Content-Length: ")
                        ? Integer.parseInt(header.substring("Content-Length: ".length()))
                        : length;
            }
            in.skipNBytes(length);
            return status;
        }

        private String line() throws IOException {
            StringBuilder line = new StringBuilder();
            for (int next = in.read(); next != '\n'; next = in.read()) {
                if (next < 0) {
                    throw new IOException("the connection has ended");
                }
                line.append((char) next);
            }
            return line.toString().strip();
        }

        @Override
        public void close() throws IOException {
            socket.close();
        }
    }
}
