package dev.ansatz.service.jobs;

import dev.ansatz.service.store.Database;
import dev.ansatz.service.store.Game;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One run of a job.
 *
 * @param job which
 * @param started when
 * @param seconds how long it took
 * @param succeeded whether it ended well
 * @param detail what it did, or why it failed
 */
public record JobRun(Job job, Instant started, double seconds, boolean succeeded, String detail) {
    private static final String SELECT = "SELECT job, started, seconds, succeeded, detail FROM runs WHERE game = ?";

    /** Returns so many of a game's latest runs, the newest first. */
    public static List<JobRun> latest(Database database, Game game, int most) {
        return database.read(sql -> sql.list(SELECT + " ORDER BY rowid DESC LIMIT ?", JobRun::read, game.id(), most));
    }

    /** Returns the last run of each job that has run. */
    public static Map<Job, JobRun> lastOfEach(Database database, Game game) {
        return database
                .read(sql -> sql.list(
                        SELECT + " QUALIFY row_number() OVER (PARTITION BY job ORDER BY rowid DESC) = 1",
                        JobRun::read,
                        game.id()))
                .stream()
                .collect(Collectors.toMap(JobRun::job, run -> run));
    }

    void save(Database database, Game game) {
        database.change(sql -> sql.run(
                "INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?)",
                game.id(),
                job.name(),
                started.toEpochMilli(),
                seconds,
                succeeded,
                detail));
    }

    private static JobRun read(ResultSet row) throws SQLException {
        return new JobRun(
                Job.valueOf(row.getString(1)),
                Instant.ofEpochMilli(row.getLong(2)),
                row.getDouble(3),
                row.getBoolean(4),
                row.getString(5));
    }
}
