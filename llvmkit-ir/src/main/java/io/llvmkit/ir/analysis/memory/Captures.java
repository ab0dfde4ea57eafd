package io.llvmkit.ir.analysis.memory;

import io.llvmkit.ir.AttributeList;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.Use;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CaptureInfo;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.PointerType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds out whether anything but the values derived from a pointer can come to know it. */
public final class Captures {
    private static final int MAX_USES = 1024;

    private Captures() {}

    private enum Effect {
        NONE,
        DERIVES,
        CAPTURES
    }

    /**
     * Returns whether a pointer, or one derived from it, may be stored, converted, compared or given to a call that keeps
     * it. Past 1,024 uses the answer is yes.
     *
     * @param returnCaptures whether to return the pointer counts too
     */
    public static boolean mayBeCaptured(LocalValue pointer, boolean returnCaptures) {
        return walk(pointer, returnCaptures, true);
    }

    /**
     * Returns whether, while its function runs, the memory behind a pointer may be reached other than through values derived
     * from it. To compare or return the pointer does not let it escape.
     */
    public static boolean mayEscape(LocalValue pointer) {
        return walk(pointer, false, false);
    }

    /** Returns what a call may keep of an argument, by its own attributes and those of its callee. */
    public static CaptureInfo ofArgument(CallSite call, int index) {
        if (call.hasParameterAttribute(index, AttributeKind.BYVAL)) {
            return CaptureInfo.NONE;
        }
        CaptureInfo own = stated(call.attributes(), index);
        CaptureInfo callee = call.calledFunction()
                .map(function -> stated(function.attributes(), index))
                .orElse(CaptureInfo.ALL);
        return new CaptureInfo(own.other() & callee.other(), own.returned() & callee.returned());
    }

    private static CaptureInfo stated(AttributeList attributes, int index) {
        return attributes
                .parameter(index)
                .get(AttributeKind.CAPTURES)
                .map(attribute -> CaptureInfo.decode(attribute.number()))
                .orElse(CaptureInfo.ALL);
    }

    private static boolean walk(LocalValue pointer, boolean returnCaptures, boolean addressCaptures) {
        Set<LocalValue> seen = new HashSet<>(List.of(pointer));
        Deque<LocalValue> pending = new ArrayDeque<>(seen);
        int budget = MAX_USES;
        while (!pending.isEmpty()) {
            for (Use use : pending.remove().uses()) {
                Effect effect = effectOf(use, returnCaptures, addressCaptures);
                if (effect == Effect.CAPTURES || --budget < 0) {
                    return true;
                }
                if (effect == Effect.DERIVES && seen.add(use.user())) {
                    pending.add(use.user());
                }
            }
        }
        return false;
    }

    private static Effect effectOf(Use use, boolean returnCaptures, boolean addressCaptures) {
        IrInstruction user = use.user();
        return switch (user.opcode()) {
            case LOAD, STORE, ATOMICRMW, CMPXCHG ->
                capturesIf(use.operandIndex() != (user.is(Opcode.STORE) ? 1 : 0) || ((MemoryAccess) user).isVolatile());
            case GETELEMENTPTR, BITCAST, ADDRSPACECAST, PHI, SELECT ->
                user.type() instanceof PointerType ? Effect.DERIVES : Effect.CAPTURES;
            case ICMP, PTRTOADDR -> capturesIf(addressCaptures);
            case RET -> capturesIf(returnCaptures);
            case VA_ARG -> Effect.NONE;
            case CALL, INVOKE -> effectOfCall((CallSite) user, use.operandIndex() - 1, addressCaptures);
            default -> Effect.CAPTURES;
        };
    }

    private static Effect effectOfCall(CallSite call, int argument, boolean addressCaptures) {
        if (argument < 0 || argument >= call.argumentCount()) {
            return capturesIf(argument >= 0);
        }
        if (argument == 0 && Pointers.passesPointerOn(call)) {
            return Effect.DERIVES;
        }
        CaptureInfo kept = ofArgument(call, argument);
        int counted = addressCaptures ? CaptureInfo.ADDRESS | CaptureInfo.PROVENANCE : CaptureInfo.PROVENANCE;
        if ((kept.other() & counted) != 0 || call.isVolatileTransfer()) {
            return Effect.CAPTURES;
        }
        if (call.hasParameterAttribute(argument, AttributeKind.RETURNED)) {
            return Effect.DERIVES;
        }
        return capturesIf((kept.returned() & counted) != 0);
    }

    private static Effect capturesIf(boolean captures) {
        return captures ? Effect.CAPTURES : Effect.NONE;
    }
}
