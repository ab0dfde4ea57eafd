package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.NodeKind.DI_EXPRESSION;
import static io.llvmkit.ir.spec.NodeKind.DI_LOCATION;
import static io.llvmkit.ir.spec.NodeKind.TUPLE;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Checks each node that something in the module leads to, once and without recursion. Other nodes do not matter. */
final class NodeWalk extends NodeChecks {
    enum Fault implements Rule {
        METADATA_UNDEFINED,
        METADATA_LOCAL_VALUE,
        LOOP_TRIP_COUNT
    }

    enum Warning implements DebugRule {
        DEBUG_LOCATION_MISPLACED
    }

    // The progress of a node: its own rules, then its operands, among which locations may be forbidden.
    private static final int CHECKED = 1;
    private static final int WALKED = 2;
    private static final int STRICT = 4;
    private static final int PROGRESS_BITS = 3;

    /** More progress: a location that has this node for its scope has kept its own rules. */
    private static final int HOLDS_LOCATIONS = 8;

    private final byte[] progress = learnt.progress;
    private final int tripCountKey = strings.find("llvm.loop.estimated_trip_count");

    /** The index of each node that waits, and below it what is to be done. */
    private int[] pending = new int[16];

    private int pendingCount;

    private @Nullable DebugNodeChecks debugNodes;

    NodeWalk(Cursor cursor) {
        super(cursor);
    }

    /** Checks a node and all that it leads to. The first way by which a node is reached decides if it may hold locations. */
    void visit(int node, boolean allowsLocations) {
        int strictness = allowsLocations ? 0 : STRICT;
        if (isDue(node, strictness)) {
            walkFrom(node, strictness);
        }
    }

    /** Does as {@link #visit} for a location where one may be. Most lead to nothing new, and need no walk. */
    void visitLocation(int location, int scope, int caller) {
        if (isPlain(scope, caller) && (caller == Ref.NONE || !isDue(caller, 0))) {
            markAsVisited(location);
        } else {
            visit(location, true);
        }
    }

    /** Takes note of a location that needs no visit, since one with the same operands has had one. */
    void markAsVisited(int location) {
        progress[Ref.index(location)] |= CHECKED | WALKED;
    }

    /** Checks a debug node, but not what it leads to. */
    void visitAlone(int node) {
        if ((progress[Ref.index(node)] & CHECKED) == 0) {
            progress[Ref.index(node)] |= CHECKED;
            debugNodes().check(node, kindOf(node));
        }
    }

    /** Checks that a wrapped value, or each in an argument list, exists in a body. */
    void checkLocal(Body body, int metadata) {
        boolean good = true;
        if (Ref.kind(metadata) == Ref.ARGUMENT_LIST) {
            for (int i = 0, list = Ref.index(metadata); i < body.operandCount(list); i++) {
                good &= exists(body, Ref.unwrap(body.operand(list, i)));
            }
        } else {
            good = exists(body, Ref.unwrap(metadata));
        }
        if (!good) {
            report.here(Fault.METADATA_LOCAL_VALUE, "this metadata holds a value that is not in the function");
        }
    }

    private boolean exists(Body body, int value) {
        int index = Ref.index(value);
        return switch (Ref.kind(value)) {
            case Ref.INSTRUCTION -> body.isInstruction(index) && body.layout().blockOf(index) != Body.NONE;
            case Ref.ARGUMENT -> index < types.parameterCount(body.function().valueType);
            default -> true;
        };
    }

    /**
     * Threads cannot know which way to a node one thread alone would take first. So they forbid locations wherever it
     * might, below any debug entry and also in a node that was walked before, and leave a doubtful case to that thread.
     */
    @Inline
    private boolean isDue(int node, int strictness) {
        int done = progress[Ref.index(node)];
        return (done & WALKED) == 0 || (learnt.isShared && (strictness & ~done) != 0);
    }

    private void walkFrom(int root, int strictness) {
        push(root, strictness);
        while (pendingCount > 0) {
            walk(pending[--pendingCount]);
        }
    }

    private void push(int node, int strictness) {
        int index = Ref.index(node);
        int done = progress[index];
        int wanted = CHECKED | WALKED | (learnt.isShared && kindOf(node).isDebugEntry() ? STRICT : strictness);
        progress[index] = (byte) (done | wanted);
        if (pendingCount == pending.length) {
            pending = Arrays.copyOf(pending, 2 * pendingCount);
        }
        pending[pendingCount++] = index << PROGRESS_BITS | (wanted & ~done);
    }

    @Inline
    private void walk(int work) {
        int node = Ref.of(Ref.NODE, work >>> PROGRESS_BITS);
        if (isNode(node, TUPLE)) {
            walkTuple(node, work);
        } else if (isNode(node, DI_LOCATION)) {
            walkLocation(node, work);
        } else {
            walkFields(node, work);
        }
    }

    private void walkTuple(int tuple, int work) {
        if ((work & CHECKED) != 0 && (tripCountKey != StringPool.ABSENT || !nodes.isDefined(tuple))) {
            checkTuple(tuple);
        }
        for (int i = nodes.elementCount(tuple) - 1; i >= 0; i--) {
            follow(tuple, nodes.element(tuple, i), work & STRICT);
        }
    }

    private void walkLocation(int location, int work) {
        int scope = DebugChains.scopeOf(nodes, location);
        int caller = DebugChains.inlinedAt(nodes, location);
        if ((work & STRICT) == 0 && isPlain(scope, caller)) {
            follow(location, caller, 0);
            return;
        }
        walkFields(location, work);
        if ((work & CHECKED) != 0 && report.faultCount() == 0) {
            progress[Ref.index(scope)] |= HOLDS_LOCATIONS;
        }
    }

    /** Returns whether a location keeps its own rules, as another with its scope did. They ask nothing of lines and columns. */
    @Inline
    private boolean isPlain(int scope, int caller) {
        return Ref.isNode(scope)
                && (progress[Ref.index(scope)] & HOLDS_LOCATIONS) != 0
                && (caller == Ref.NONE || isNode(caller, DI_LOCATION));
    }

    private void walkFields(int node, int work) {
        NodeKind kind = kindOf(node);
        if ((work & CHECKED) != 0) {
            debugNodes().check(node, kind);
        }
        if (kind != DI_EXPRESSION) {
            int present = nodes.presentFields(node);
            for (int rest = present & NodeSchema.of(kind).referenceMask(); rest != 0; rest &= rest - 1) {
                follow(node, nodes.presentField(node, Integer.bitCount(present & ((rest & -rest) - 1))), work & STRICT);
            }
        }
    }

    @Inline
    private void follow(int node, int operand, int strictness) {
        if (Ref.isNode(operand)) {
            if (strictness != 0 && isNode(operand, DI_LOCATION)) {
                report.atValue(
                        Warning.DEBUG_LOCATION_MISPLACED,
                        node,
                        "this node holds a !DILocation, but is used where only '!dbg' and '!llvm.loop' may lead to one");
            } else if (isDue(operand, strictness)) {
                push(operand, strictness);
            }
        } else if (Ref.isLocal(Ref.unwrap(operand)) || Ref.kind(operand) == Ref.ARGUMENT_LIST) {
            report.atValue(
                    Fault.METADATA_LOCAL_VALUE,
                    node,
                    "a node belongs to the module, so it cannot hold a value of a function");
        }
    }

    private void checkTuple(int tuple) {
        require(
                nodes.isDefined(tuple),
                Fault.METADATA_UNDEFINED,
                tuple,
                "this node was reserved, but never given its content");
        if (tripCountKey != StringPool.ABSENT
                && at(tuple, 0) == Ref.string(tripCountKey)
                && expect(
                        count(tuple) == 2,
                        Fault.LOOP_TRIP_COUNT,
                        tuple,
                        "an estimated trip count is a name and a number",
                        tuple)) {
            int trips = at(tuple, 1);
            expect(
                    isConstant(trips)
                            && types.isInteger(constantType(trips))
                            && types.width(constantType(trips)) <= Integer.SIZE,
                    Fault.LOOP_TRIP_COUNT,
                    tuple,
                    "an estimated trip count must be an integer of at most 32 bits",
                    trips);
        }
    }

    /** A module without debug info never loads its tables. */
    private DebugNodeChecks debugNodes() {
        if (debugNodes == null) {
            debugNodes = new DebugNodeChecks(cursor);
        }
        return debugNodes;
    }
}
