package dev.ansatz.benchmarks.service;

import dev.ansatz.core.Run;
import dev.ansatz.revenue.SimulatedGame;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** Prints the figures of docs/service-operations.md, and fails if an event is lost or counted twice. */
@SuppressWarnings("SystemOut")
public final class ServiceBenchmark {
    private static final int KILLS = 20;
    private static final int PAPERS_USERS = 192_000;
    private static final long LARGEST_DISK_TO_FILL = 1L << 30;

    private final Path jar;
    private final Path folder;
    private final Path data;

    private ServiceBenchmark(Path jar, Path folder) {
        this.jar = jar;
        this.folder = folder;
        this.data = folder.resolve("store");
    }

    /** Takes the service's jar, a folder, and some of: history, daily, load, kills, full-disk. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        ServiceBenchmark benchmark =
                new ServiceBenchmark(Path.of(arguments[0]), Files.createDirectories(Path.of(arguments[1])));
        for (String part : Arrays.copyOfRange(arguments, 2, arguments.length)) {
            switch (part) {
                case "history" -> benchmark.history();
                case "daily" -> benchmark.daily();
                case "load" -> benchmark.load();
                case "kills" -> benchmark.kills();
                case "full-disk" -> benchmark.fullDisk();
                default ->
                    throw new IllegalArgumentException(part + " is not history, daily, load, kills or full-disk");
            }
        }
    }

    /** Imports a log of the paper's size. */
    private void history() throws IOException, InterruptedException {
        Path log = folder.resolve("log.csv");
        try (OutputStream out = Files.newOutputStream(log)) {
            SimulatedGame.defaults().withUsers(PAPERS_USERS).write(out, Run.defaults());
        }
        long start = System.nanoTime();
        require(
                ServiceProcess.command(jar, "import", log.toString(), "--data", data.toString())
                                .inheritIO()
                                .start()
                                .waitFor()
                        == 0,
                "the import failed");
        print("import and first jobs: %.0f s", secondsSince(start));
        Files.delete(log);
    }

    /** Times the daily job and the pages, in a service that has just started. */
    private void daily() throws IOException {
        try (ServiceProcess service = new ServiceProcess(jar, data)) {
            long start = System.nanoTime();
            print("%s on %d events: %.1f s", service.score(), service.events(), secondsSince(start));
            for (String page : List.of(
                    "campaigns", "campaign?name=simulated-00", "payers", "record", "events", "costs", "settings")) {
                start = System.nanoTime();
                service.call("GET", "/games/1/" + page);
                print("first view of %s: %.2f s", page, secondsSince(start));
            }
        }
    }

    private void load() throws IOException {
        try (ServiceProcess service = new ServiceProcess(jar, data)) {
            long before = service.events();
            Load batches = new Load(100);
            Load singles = new Load(1);
            report("warm-up", batches.run(service.port, 10_000, during(15)));
            report("batches", batches.run(service.port, 31_000, during(45)));
            CompletableFuture<String> job = CompletableFuture.supplyAsync(service::score);
            report("batches beside the daily job", batches.run(service.port, 31_000, () -> !job.isDone()));
            print("%s", job.join());
            report("single events", singles.run(service.port, 2100, during(20)));
            CompletableFuture<String> again = CompletableFuture.supplyAsync(service::score);
            report("single events beside the daily job", singles.run(service.port, 2100, () -> !again.isDone()));
            print(
                    "%s; %d requests were refused",
                    again.join(), batches.unacknowledged.size() + singles.unacknowledged.size());
            requireCount(service, before + batches.acknowledgedEvents() + singles.acknowledgedEvents(), 0);
        }
    }

    /** Kills the service at random moments, while it collects, takes in and seals events. */
    private void kills() throws IOException, InterruptedException {
        SplittableRandom random = new SplittableRandom(0);
        Load load = new Load(100);
        long before = -1;
        for (int kill = 0; kill <= KILLS; kill++) {
            try (ServiceProcess service = new ServiceProcess(jar, data)) {
                before = before < 0 ? service.events() : before;
                settle(service, load, before);
                if (kill == KILLS) {
                    print("%d kills: all %d events are there, once each", KILLS, load.sentEvents());
                    return;
                }
                new Thread(() -> load.run(service.port, 10_000, () -> true)).start();
                Thread.sleep(random.nextInt(300, 1500));
                CompletableFuture<String> job = CompletableFuture.supplyAsync(service::score);
                Thread.sleep(random.nextInt(1500));
                job.cancel(false);
            }
        }
    }

    /** Fills the folder's disk under load, and frees it again. */
    private void fullDisk() throws IOException {
        long free = Files.getFileStore(folder).getUsableSpace();
        require(free <= LARGEST_DISK_TO_FILL, "give a folder on a disk of its own of at most 1 GB, such as a tmpfs");
        Path filler = folder.resolve("filler");
        Files.write(filler, new byte[(int) (free - (20 << 20))]);
        Load load = new Load(100);
        try (ServiceProcess service = new ServiceProcess(jar, data)) {
            load.run(service.port, 10_000, () -> load.unacknowledged.size() < 1000);
            print("the disk was full after %d events", load.acknowledgedEvents());
            Files.delete(filler);
            settle(service, load, 0);
            service.score();
            print("full disk: all %d events are there, once each, without a restart", load.sentEvents());
        }
    }

    /** Checks that all acknowledged events are stored, and after the client's retries exactly all that it sent. */
    private static void settle(ServiceProcess service, Load load, long before) throws IOException {
        requireCount(service, before + load.acknowledgedEvents(), load.sentEvents() - load.acknowledgedEvents());
        load.retry(service.port);
        requireCount(service, before + load.sentEvents(), 0);
    }

    private static void requireCount(ServiceProcess service, long acknowledged, long doubtful) {
        long stored = service.events();
        require(
                stored >= acknowledged && stored <= acknowledged + doubtful,
                stored + " events are stored, and " + acknowledged + " were acknowledged");
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalStateException(otherwise);
        }
    }

    private static BooleanSupplier during(int seconds) {
        long start = System.nanoTime();
        return () -> secondsSince(start) < seconds;
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }

    private static void report(String name, Load.Result result) {
        print(
                "%s: %.0f events/s; median %.0f ms, 99th percentile %.0f ms, longest %.0f ms",
                name, result.eventsPerSecond(), result.median(), result.percentile99(), result.longest());
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
