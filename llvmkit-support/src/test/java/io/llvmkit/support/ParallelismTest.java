package io.llvmkit.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;

class ParallelismTest {
    private final List<Integer> done = new ArrayList<>();

    @Test
    void theCallerDoesEverythingForAnExecutorThatNeverStarts() {
        Parallelism.of(task -> {}, 4).forEachPart(3, () -> done::add);
        assertThat(done).containsExactly(0, 1, 2);
    }

    @Test
    void theCallerDoesEverythingForAnExecutorThatIsFull() {
        Executor full = task -> {
            throw new RejectedExecutionException();
        };
        Parallelism.of(full, 4).forEachPart(3, () -> done::add);
        assertThat(done).containsExactly(0, 1, 2);
    }

    @Test
    void aFailureSkipsThePartsThatHaveNotStarted() {
        var failure = new IllegalStateException();
        assertThatThrownBy(() -> Parallelism.NONE.forEachPart(3, () -> part -> {
                    done.add(part);
                    throw failure;
                }))
                .isSameAs(failure);
        assertThat(done).containsExactly(0);
    }

    @Test
    void aCheckedExceptionOnAnotherThreadIsNotLost() {
        var failure = new IOException();
        Executor swallowing = task -> new FutureTask<>(task, "").run();
        assertThatThrownBy(() -> Parallelism.of(swallowing, 2).forEachPart(2, () -> part -> throwUndeclared(failure)))
                .cause()
                .isSameAs(failure);
    }

    /** Throws as code in Kotlin or Scala can. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void throwUndeclared(Throwable failure) throws T {
        throw (T) failure;
    }
}
