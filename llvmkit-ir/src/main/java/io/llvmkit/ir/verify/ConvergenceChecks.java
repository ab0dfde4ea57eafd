package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.cfg.Cycles;
import io.llvmkit.ir.internal.cfg.Dominators;
import io.llvmkit.ir.internal.cfg.FlowGraph;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.BundleTag;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;

/** The convergence tokens of one body that has some. Each of its instructions has passed its own checks. */
final class ConvergenceChecks extends Checks {
    enum Fault implements Rule {
        CONVERGENCE_ENTRY,
        CONVERGENCE_POSITION,
        CONVERGENCE_TOKEN,
        CONVERGENCE_MIXED,
        CONVERGENCE_NESTING,
        CONVERGENCE_CYCLE
    }

    private static final String PREFIX = "llvm.experimental.convergence.";
    private static final int UNVISITED = -2;

    private final Body body = body();
    private final Layout layout = body.layout();

    // The tokens whose regions are open form a stack. What lies under a token never changes, so the top names it all.
    private final int[] below = new int[body.slotLimit()];
    private final int[] heights = new int[body.slotLimit()];

    /** By the header of a cycle: one more than the slot that uses a token from outside it. */
    private final int[] hearts = new int[layout.blockLimit()];

    ConvergenceChecks(Cursor cursor) {
        super(cursor);
    }

    static boolean makesToken(Intrinsic intrinsic) {
        return intrinsic.name().startsWith(PREFIX);
    }

    static boolean isToken(ModuleFacts facts, Body body, int ref) {
        Intrinsic intrinsic = body.isOpcode(ref, Opcode.CALL) ? facts.intrinsicOf(body.callee(Ref.index(ref))) : null;
        return intrinsic != null && makesToken(intrinsic);
    }

    void check() {
        int errors = report.errorCount();
        checkCalls();
        if (errors == report.errorCount()) {
            checkRegions();
        }
    }

    private void checkCalls() {
        int controlled = NONE;
        int uncontrolled = NONE;
        int latest = NONE;
        for (int slot = nextInBody(NONE); slot != NONE; slot = nextInBody(slot)) {
            if (body.opcode(slot) != Opcode.CALL && body.opcode(slot) != Opcode.INVOKE) {
                continue;
            }
            boolean isToken = isToken(facts, body, Ref.instruction(slot));
            boolean isConvergent = Calls.has(body, slot, AttributeKind.CONVERGENT);
            if (isToken) {
                checkDefinition(slot, latest != NONE && layout.blockOf(latest) == layout.blockOf(slot) ? latest : NONE);
            }
            if (isToken || usedToken(slot) != NONE) {
                controlled = slot;
            } else if (isConvergent && uncontrolled == NONE) {
                uncontrolled = slot;
            }
            latest = isConvergent ? slot : latest;
        }
        if (uncontrolled != NONE) {
            report.at(
                            Fault.CONVERGENCE_MIXED,
                            uncontrolled,
                            "this convergent call needs a \"convergencectrl\" bundle, since its function uses tokens")
                    .noteAt(controlled, "such as here");
        }
    }

    private void checkDefinition(int call, int earlierInBlock) {
        boolean isEntry = is(call, "entry");
        boolean isLoop = is(call, "loop");
        String name = valueText(body.callee(call));
        if (isEntry
                && (layout.blockOf(call) != layout.firstBlock()
                        || !attributes.has(
                                attributes.functionSet(body.function().attributes), AttributeKind.CONVERGENT))) {
            report.at(Fault.CONVERGENCE_ENTRY, call, name + " belongs in the entry block of a 'convergent' function");
        } else if ((isEntry || isLoop) && earlierInBlock != NONE) {
            report.at(Fault.CONVERGENCE_POSITION, call, name + " must be the first convergent call of its block")
                    .noteAt(earlierInBlock, "this comes before it");
        } else if (isLoop != (usedToken(call) != NONE)) {
            report.at(
                    Fault.CONVERGENCE_TOKEN,
                    call,
                    name + (isLoop ? " needs a" : " takes no") + " \"convergencectrl\" bundle");
        }
    }

    private void checkRegions() {
        Dominators dominators = Dominators.of(body());
        FlowGraph graph = dominators.graph();
        var cycles = new Cycles(graph);
        int[] tops = new int[graph.nodeLimit()];
        Arrays.fill(tops, UNVISITED);
        tops[graph.entry()] = NONE;
        for (int position = graph.reachableCount() - 1; position >= 0; position--) {
            int block = graph.postOrder(position);
            int top = checkBlock(block, tops[block], cycles);
            for (int i = 0; i < graph.successorCount(block); i++) {
                int next = graph.successor(block, i);
                int open = tops[next] == UNVISITED ? top : common(top, tops[next]);
                while (open != NONE && !dominators.dominates(layout.blockOf(open), next)) {
                    open = below[open];
                }
                tops[next] = open;
            }
        }
    }

    /** Returns the top of the stack at the end of a block, given that at its start. */
    private int checkBlock(int block, int start, Cycles cycles) {
        int top = start;
        for (int slot = layout.firstInstruction(block); slot != NONE; slot = layout.nextInstruction(slot)) {
            int token = Head.isCall(body.head(slot)) ? usedToken(slot) : NONE;
            if (token != NONE && common(top, token) != token) {
                report.at(
                                Fault.CONVERGENCE_NESTING,
                                slot,
                                "the region of " + valueText(Ref.instruction(token))
                                        + " has ended, since a token from before it was used")
                        .noteAt(token, "it starts here");
            } else if (token != NONE) {
                top = token;
                checkCycles(slot, token, cycles);
            }
            if (isToken(facts, body, Ref.instruction(slot))) {
                below[slot] = top;
                heights[slot] = top == NONE ? 0 : heights[top] + 1;
                top = slot;
            }
        }
        return top;
    }

    private void checkCycles(int user, int token, Cycles cycles) {
        int block = layout.blockOf(user);
        int home = layout.blockOf(token);
        int cycle = cycles.innermost(block);
        if (cycle == NONE || cycles.contains(cycle, home)) {
            return;
        }
        while (cycles.parent(cycle) != NONE && !cycles.contains(cycles.parent(cycle), home)) {
            cycle = cycles.parent(cycle);
        }
        if (!is(user, "loop") || block != cycle || !cycles.isReducible(cycle) || hearts[cycle] != 0) {
            report.at(
                            Fault.CONVERGENCE_CYCLE,
                            user,
                            "a token from outside a cycle can be used in it only once: by '@" + PREFIX
                                    + "loop', in the cycle's only entry block")
                    .noteAt(token, "the token is defined here");
        }
        hearts[cycle] = user + 1;
    }

    /** Returns the top of what two stacks share. */
    private int common(int first, int second) {
        int left = first;
        int right = second;
        while (left != right && left != NONE && right != NONE) {
            if (heights[left] > heights[right]) {
                left = below[left];
            } else {
                right = below[right];
            }
        }
        return left == right ? left : NONE;
    }

    private boolean is(int call, String suffix) {
        return facts.isIntrinsic(body.callee(call), PREFIX + suffix);
    }

    private int usedToken(int call) {
        int token = Calls.bundleOperand(body, call, BundleTag.CONVERGENCECTRL);
        return isToken(facts, body, token) ? Ref.index(token) : NONE;
    }
}
