package dev.ansatz.service.jobs;

import dev.ansatz.core.CancelledException;
import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Lazy;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.campaign.Receipts;
import dev.ansatz.service.store.Game;
import dev.ansatz.service.store.Store;
import dev.ansatz.service.store.StoreException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a game's jobs, one at a time, and records how each went. */
public final class JobRunner {
    private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);
    private static final String TOO_EARLY = "too few users have reached the horizon to learn from";

    private final Store store;
    private final Run run;

    /** Works on a store, with the threads and the cancellation of a run. */
    public JobRunner(Store store, Run run) {
        this.store = store;
        this.run = run;
    }

    /**
     * Runs some jobs as if it were a given time, and returns their runs. Selection and training are passed over while
     * there is nothing to learn from.
     */
    public synchronized List<JobRun> run(Game game, Set<Job> jobs, Instant now) {
        Training training = new Training(store.database(), game);
        GameLog log = new GameLog(store, game);
        Lazy<Optional<LogPeriod>> period = new Lazy<>(() -> {
            store.catchUp();
            store.archive().seal(game);
            store.archive().revise(game);
            return log.periodUpTo(game.dayOf(now).minusDays(1));
        });
        Lazy<Optional<Profiles>> users = new Lazy<>(() -> period.get().map(log::profiles));
        Supplier<Optional<Profiles>> toLearnFrom = () -> users.get()
                .filter(all -> Receipts.firstDayToLearn(all)
                        .filter(day -> !day.isAfter(period.get().orElseThrow().last()))
                        .isPresent());
        Function<Job, String> work = job -> switch (job) {
            case SELECT ->
                toLearnFrom.get().map(all -> training.select(all, run)).orElse(TOO_EARLY);
            case TRAIN ->
                toLearnFrom
                        .get()
                        .map(all ->
                                training.train(all, period.get().orElseThrow().last(), run))
                        .orElse(TOO_EARLY);
            case SCORE ->
                users.get()
                        .flatMap(all -> training.current()
                                .map(model -> new Scoring(store, game)
                                        .score(
                                                all,
                                                model,
                                                period.get().orElseThrow().last(),
                                                run)))
                        .or(() -> preview(game, now))
                        .orElse("there are no events yet");
        };
        return jobs.stream().sorted().map(job -> record(game, job, now, work)).toList();
    }

    /** Publishes what is known of a game without a model, today's events included. */
    synchronized Optional<String> preview(Game game, Instant now) {
        GameLog log = new GameLog(store, game);
        return log.periodUpTo(game.dayOf(now))
                .map(period -> new Scoring(store, game).preview(log.profiles(period), period.last()));
    }

    private JobRun record(Game game, Job job, Instant now, Function<Job, String> work) {
        long start = System.nanoTime();
        String detail;
        boolean succeeded = false;
        try {
            detail = work.apply(job);
            succeeded = true;
        } catch (CancelledException stopping) {
            throw stopping;
        } catch (DataException | StoreException failure) {
            detail = String.valueOf(failure.getMessage());
        } catch (OutOfMemoryError tooLarge) {
            detail = "Java ran out of memory; start the service with more, as by JAVA_OPTS=-Xmx4g";
        } catch (RuntimeException fault) {
            LOG.error("{} of {} failed", job.title(), game, fault);
            detail = "a fault in Ansatz: " + fault;
        }
        JobRun done = new JobRun(job, now, (System.nanoTime() - start) / 1e9, succeeded, detail);
        done.save(store.database(), game);
        return done;
    }
}
