/**
 * What the service keeps on disk. {@code Store} opens it all.
 *
 * <p>An event takes three steps. The {@code Journal} makes it durable at once. {@code Intake} moves it into the {@code
 * Database} within seconds, and there drops repeats, links ids and settles refunds. The {@code Archive} seals it into
 * Parquet, and adds it to the daily sums, from which the jobs read.
 */
@NullMarked
package dev.ansatz.service.store;

import org.jspecify.annotations.NullMarked;
