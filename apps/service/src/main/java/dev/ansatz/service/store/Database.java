package dev.ansatz.service.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.duckdb.DuckDBConnection;

/** The DuckDB file. Any number of threads may read it, while one at a time changes it, in a transaction. */
public final class Database implements AutoCloseable {
    private final Path file;
    private final Properties settings = new Properties();
    private final ReentrantLock writer = new ReentrantLock(true);

    /** Users of the database share this lock. Opening it again takes the lock alone. */
    private final ReentrantReadWriteLock use = new ReentrantReadWriteLock();

    private DuckDBConnection instance;
    private volatile boolean doubtful;

    /** Work on a connection. */
    public interface Work<T> {
        /** Does it, and returns its result. */
        T on(Sql sql) throws SQLException, IOException;
    }

    /** Work without a result. */
    public interface Change {
        /** Does it. */
        void on(Sql sql) throws SQLException, IOException;
    }

    Database(Path file, Path scratch) throws SQLException {
        this.file = file;
        settings.putAll(Map.of(
                "autoinstall_known_extensions", "false",
                "autoload_known_extensions", "false",
                "memory_limit", "1GB",
                "checkpoint_threshold", "128MB",
                "temp_directory", scratch.toString()));
        this.instance = open();
    }

    /** Limits the threads of queries, which by default have every processor. */
    public void limitThreads(int threads) {
        settings.put("threads", Integer.toString(threads));
        read(sql -> sql.run("SET threads = " + threads));
    }

    /** Returns what some queries find. */
    public <T> T read(Work<T> work) {
        reopenIfBroken();
        use.readLock().lock();
        try (DuckDBConnection connection = instance.duplicate()) {
            Sql sql = new Sql(connection);
            sql.run("SET TimeZone = 'UTC'");
            return work.on(sql);
        } catch (SQLException | IOException failure) {
            doubtful = true;
            throw new StoreException(failure);
        } finally {
            use.readLock().unlock();
        }
    }

    /** Makes all of some changes, durably, or none. */
    public <T> T compute(Work<T> work) {
        return alone(sql -> {
            sql.run("BEGIN");
            T result = work.on(sql);
            sql.run("COMMIT");
            return result;
        });
    }

    /** Like {@link #compute}, without a result. */
    public void change(Change change) {
        compute(sql -> {
            change.on(sql);
            return true;
        });
    }

    /** Does work while no other thread changes anything. */
    <T> T alone(Work<T> work) {
        writer.lock();
        try {
            return read(work);
        } finally {
            writer.unlock();
        }
    }

    @Override
    public void close() {
        // With work still going on, the end of the process is as safe as a crash is.
        if (!use.writeLock().tryLock()) {
            return;
        }
        try {
            instance.close();
        } catch (SQLException failure) {
            throw new StoreException(failure);
        } finally {
            use.writeLock().unlock();
        }
    }

    private DuckDBConnection open() throws SQLException {
        return (DuckDBConnection) DriverManager.getConnection("jdbc:duckdb:" + file, settings);
    }

    /** After a failed write to its file, DuckDB refuses everything until it has recovered from its log. */
    private void reopenIfBroken() {
        if (doubtful && use.getReadHoldCount() == 0 && use.writeLock().tryLock()) {
            try {
                if (!answers()) {
                    instance.close();
                    instance = open();
                }
                doubtful = false;
            } catch (SQLException failure) {
                throw new StoreException(failure);
            } finally {
                use.writeLock().unlock();
            }
        }
    }

    private boolean answers() {
        try {
            return new Sql(instance).number("SELECT 1") == 1;
        } catch (SQLException invalidated) {
            return false;
        }
    }
}
