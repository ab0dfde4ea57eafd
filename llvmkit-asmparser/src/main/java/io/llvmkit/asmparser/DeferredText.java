package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.support.Parallelism;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntConsumer;

/** The bodies and the nodes that an optimistic parse has skipped, and their parsing on several threads. */
final class DeferredText {
    /** About how much text a thread takes at a time. */
    private static final int PART_BYTES = 1 << 16;

    /** A body lies from {@code start}, after its opening brace, to {@code end}, after its closing one. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or handed out.
    private record SkippedBody(FunctionData function, long[] argumentKeys, int start, int end) {}

    private final ModuleScope scope;
    private final boolean accepting;
    private final List<List<SkippedBody>> bodyParts = new ArrayList<>();
    private int bytesInPart = PART_BYTES;

    /** Where each run of nodes starts, and then where the last one ends. */
    private final IntArrayList nodeBounds = new IntArrayList();

    DeferredText(ModuleScope scope, boolean accepting) {
        this.scope = scope;
        this.accepting = accepting;
    }

    boolean isAccepting() {
        return accepting;
    }

    /** Skips the body whose opening brace has just been taken. It is taken to end at a brace that starts a line. */
    void skipBody(Cursor in, FunctionData function, long[] argumentKeys) {
        int start = in.previousEnd;
        int end = in.skipPastBraceAtStartOfLine();
        if (bytesInPart >= PART_BYTES) {
            bodyParts.add(new ArrayList<>());
            bytesInPart = 0;
        }
        bodyParts.get(bodyParts.size() - 1).add(new SkippedBody(function, argumentKeys, start, end));
        bytesInPart += end - start;
        scope.textDeferred = true;
    }

    /** Skips from the definition of a node to that of the last one, if there is much in between. */
    void skipNodes(Cursor in) {
        if (accepting && scope.lastNodeStart - in.start > PART_BYTES) {
            for (int at = in.start; at < scope.lastNodeStart; at = nextNodeLine(at)) {
                nodeBounds.add(at);
            }
            nodeBounds.add(scope.lastNodeStart);
            in.advanceFrom(scope.lastNodeStart);
            scope.textDeferred = true;
        }
    }

    /** Parses all that has been skipped, and returns the grammars that did. */
    List<Grammar> parse(Parallelism parallelism) {
        Queue<Grammar> grammars = new ConcurrentLinkedQueue<>();
        parallelism.forEachPart(bodyParts.size() + Math.max(0, nodeBounds.size() - 1), () -> {
            var grammar = new Grammar(scope);
            grammars.add(grammar);
            return new Worker(grammar);
        });
        return new ArrayList<>(grammars);
    }

    /** Returns the start of the first definition that lies a part's length after an offset. */
    private int nextNodeLine(int from) {
        int at = from + Math.min(PART_BYTES, scope.lastNodeStart - from);
        while (scope.text.bytes[at] != '!' || scope.text.bytes[at - 1] != '\n') {
            at++;
        }
        return at;
    }

    private final class Worker implements IntConsumer {
        private final Grammar grammar;
        private final Cursor in;
        private final BodyParser bodies;

        Worker(Grammar grammar) {
            this.grammar = grammar;
            this.in = grammar.in;
            this.bodies = new BodyParser(grammar, new UseListOrders(grammar));
        }

        @Override
        public void accept(int part) {
            int run = part - bodyParts.size();
            if (run >= 0) {
                parseNodes(nodeBounds.getInt(run), nodeBounds.getInt(run + 1));
            } else {
                for (SkippedBody body : bodyParts.get(part)) {
                    parseBody(body);
                }
            }
        }

        private void parseBody(SkippedBody body) {
            in.advanceFrom(body.start);
            grammar.locals.symbols.clear();
            for (long key : body.argumentKeys) {
                grammar.locals.defineArgument(key, body.start);
            }
            grammar.locals.open(body.function);
            bodies.parse();
            if (in.previousEnd != body.end) {
                throw new ModuleScope.Setback();
            }
        }

        private void parseNodes(int start, int end) {
            for (in.advanceFrom(start); in.start < end && in.at(TokenKind.METADATA_NUMBER); ) {
                grammar.metadata.definition();
            }
            if (in.start != end) {
                throw new ModuleScope.Setback();
            }
        }
    }
}
