package dev.ansatz.core.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ansatz.core.CancelledException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ParallelTest {
    private static final Run FOUR = Run.defaults().withThreads(4);

    @Test
    void mergesInOrderAlthoughTheFirstPartFinishesLast() {
        CountDownLatch othersDone = new CountDownLatch(3);
        String merged = Partitions.local(List.of("a", "b", "c", "d"), FOUR)
                .reduce(
                        part -> {
                            if (part.equals("a")) {
                                assertThat(catchThrowable(othersDone::await)).isNull();
                            }
                            othersDone.countDown();
                            return part;
                        },
                        String::concat);
        assertThat(merged).isEqualTo("abcd");
    }

    @Test
    void throwsTheFailureOfTheLowestTask() {
        assertThatThrownBy(() -> Parallel.forEach(FOUR, 100, task -> {
                    if (task >= 7) {
                        throw new IllegalStateException("task " + task);
                    }
                }))
                .hasMessage("task 7");
    }

    @Test
    void finishesOnAnExecutorThatNeverRunsAnything() {
        assertThat(Parallel.map(FOUR.withExecutor(ignored -> {}), 3, task -> task * task))
                .containsExactly(0, 1, 4);
    }

    @Test
    void anInterruptCancels() {
        Thread.currentThread().interrupt();
        Throwable thrown = catchThrowable(() -> Parallel.forEach(FOUR.withThreads(1), 3, task -> {}));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(thrown).isInstanceOf(CancelledException.class);
    }

    @Test
    @Timeout(60)
    void anInterruptStopsTheHelpersBeforeTheCallEndsAndLeavesTheirThreadsClean() throws InterruptedException {
        Thread caller = Thread.currentThread();
        CountDownLatch helperBegan = new CountDownLatch(1);
        CountDownLatch helperEnded = new CountDownLatch(1);
        AtomicBoolean taskEnded = new AtomicBoolean();
        AtomicBoolean leftInterrupted = new AtomicBoolean(true);
        Run run = FOUR.withThreads(2)
                .withExecutor(job -> new Thread(() -> {
                            job.run();
                            leftInterrupted.set(Thread.currentThread().isInterrupted());
                            helperEnded.countDown();
                        })
                        .start());

        Throwable thrown = catchThrowable(() -> Parallel.forEach(run, 2, task -> {
            if (Thread.currentThread() == caller) {
                assertThat(catchThrowable(helperBegan::await)).isNull();
                caller.interrupt();
                return;
            }
            helperBegan.countDown();
            while (catchThrowable(run::checkCancelled) == null) {
                Thread.onSpinWait();
            }
            taskEnded.set(true);
        }));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(thrown).isInstanceOf(CancelledException.class);
        assertThat(taskEnded).isTrue();
        helperEnded.await();
        assertThat(leftInterrupted).isFalse();
    }

    @Test
    void spansCoverEveryRowOnce() {
        for (int rows : new int[] {0, 1, 63, 1000, 99_991}) {
            assertThat(Span.split(rows, 1e5).stream()
                            .flatMapToInt(span -> IntStream.range(span.first(), span.end()))
                            .toArray())
                    .isEqualTo(IntStream.range(0, rows).toArray());
        }
    }
}
