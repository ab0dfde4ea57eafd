package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.support.Parallelism;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntConsumer;

/** The bodies that an optimistic parse has skipped, and their parsing on several threads. */
final class DeferredBodies {
    /** About how much text a thread takes at a time. */
    private static final int PART_BYTES = 1 << 16;

    /** A body lies from {@code start}, after its opening brace, to {@code end}, after its closing one. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or handed out.
    private record Deferred(FunctionData function, long[] argumentKeys, int start, int end) {}

    private final ModuleScope scope;
    private final List<List<Deferred>> parts = new ArrayList<>();
    private int bytesInPart = PART_BYTES;
    private boolean accepting;

    DeferredBodies(ModuleScope scope, boolean accepting) {
        this.scope = scope;
        this.accepting = accepting;
    }

    boolean isAccepting() {
        return accepting;
    }

    /** Skips the body whose opening brace has just been taken. It is taken to end at a brace that starts a line. */
    void skip(Cursor in, FunctionData function, long[] argumentKeys) {
        int start = in.previousEnd;
        int end = in.skipPastBraceAtStartOfLine();
        if (bytesInPart >= PART_BYTES) {
            parts.add(new ArrayList<>());
            bytesInPart = 0;
        }
        parts.get(parts.size() - 1).add(new Deferred(function, argumentKeys, start, end));
        bytesInPart += end - start;
        scope.bodiesDeferred = true;
    }

    /** Parses the skipped bodies, side by side with the rest of the text, and returns the grammars that did. */
    List<Grammar> parseAlongside(Runnable restOfText, Parallelism parallelism) {
        accepting = false;
        Queue<Grammar> grammars = new ConcurrentLinkedQueue<>();
        parallelism.forEachPart(1 + parts.size(), () -> worker(restOfText, grammars));
        return new ArrayList<>(grammars);
    }

    private IntConsumer worker(Runnable restOfText, Queue<Grammar> grammars) {
        var grammar = new Grammar(scope);
        var bodies = new BodyParser(grammar, new UseListOrders(grammar));
        grammars.add(grammar);
        return part -> {
            if (part == 0) {
                restOfText.run();
                return;
            }
            for (Deferred body : parts.get(part - 1)) {
                grammar.in.advanceFrom(body.start);
                grammar.locals.symbols.clear();
                for (long key : body.argumentKeys) {
                    grammar.locals.defineArgument(key, body.start);
                }
                grammar.locals.open(body.function);
                bodies.parse();
                if (grammar.in.previousEnd != body.end) {
                    throw new ModuleScope.Setback();
                }
            }
        };
    }
}
