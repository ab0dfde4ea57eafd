package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.Body.NONE;

import io.llvmkit.ir.internal.cfg.FlowGraph;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.BundleTag;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.List;

/** Within a funclet, an intrinsic that becomes a real call says which funclet that is. The body's pads are sound. */
final class FuncletTokenChecks extends Checks {
    enum Fault implements Rule {
        MISSING_FUNCLET_BUNDLE
    }

    private static final List<String> SCOPED_PERSONALITIES = List.of(
            "__CxxFrameHandler3",
            "__C_specific_handler",
            "_except_handler3",
            "_except_handler4",
            "ProcessCLRException",
            "__gxx_wasm_personality_v0");

    private final Body body = body();

    FuncletTokenChecks(Cursor cursor) {
        super(cursor);
    }

    void check() {
        FunctionData personality =
                globals.asFunction(PointerOrigins.CASTS.strip(module, null, body.function().personality));
        if (personality == null || !SCOPED_PERSONALITIES.contains(strings.text(personality.name()))) {
            return;
        }
        BitSet inFunclet = blocksInFunclets();
        for (int slot = nextInBody(NONE); slot != NONE; slot = nextInBody(slot)) {
            Intrinsic intrinsic = body.opcode(slot) == Opcode.CALL ? facts.intrinsicOf(body.callee(slot)) : null;
            if (intrinsic != null
                    && callsRuntime(intrinsic.name())
                    && inFunclet.get(body.layout().blockOf(slot))
                    && Calls.bundleStart(body, slot, BundleTag.FUNCLET) < 0) {
                report.at(
                        Fault.MISSING_FUNCLET_BUNDLE,
                        slot,
                        valueText(body.callee(slot))
                                + " becomes a real call, so within a funclet it needs a \"funclet\" bundle");
            }
        }
    }

    private static boolean callsRuntime(String intrinsic) {
        return intrinsic.startsWith("llvm.objc.")
                && !intrinsic.startsWith("llvm.objc.clang.arc.")
                && !intrinsic.startsWith("llvm.objc.arc.annotation.");
    }

    private BitSet blocksInFunclets() {
        FlowGraph graph = cursor.graph();
        var found = new BitSet();
        var pending = new IntArrayList();
        for (int position = 0; position < graph.reachableCount(); position++) {
            int block = graph.preOrder(position);
            if (Pads.isFunclet(body, Pads.opening(body, block))) {
                found.set(block);
                pending.add(block);
            }
        }
        while (!pending.isEmpty()) {
            int block = pending.popInt();
            for (int i = 0; i < graph.successorCount(block) && !leavesAllFunclets(block); i++) {
                int next = graph.successor(block, i);
                if (!found.get(next)
                        && !body.opcode(Ref.index(Pads.opening(body, next))).isExceptionPad()) {
                    found.set(next);
                    pending.add(next);
                }
            }
        }
        return found;
    }

    private boolean leavesAllFunclets(int block) {
        int terminator = body.layout().terminator(block);
        return body.opcode(terminator) == Opcode.CATCHRET
                && Pads.parent(body, Pads.parent(body, body.operand(terminator, 0))) == Ref.NONE;
    }
}
