package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.spec.ModRef;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.TypeKind;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What instructions may do besides giving their value, as LLVM judges it. */
final class Effects {
    /** The bundles that neither read nor write memory. */
    private static final Set<String> INERT_BUNDLES =
            Set.of("ptrauth", "kcfi", "convergencectrl", "deactivation-symbol");

    private static final Set<String> READING_BUNDLES = Set.of("deopt", "funclet");

    private Effects() {}

    static boolean mayRead(Body body, int slot) {
        return switch (body.opcode(slot)) {
            case LOAD, VA_ARG, FENCE, CMPXCHG, ATOMICRMW, CATCHPAD, CATCHRET -> true;
            case STORE -> !isUnordered(body.head(slot));
            case CALL, INVOKE, CALLBR -> ofCall(body, slot).mayRead();
            default -> false;
        };
    }

    static boolean mayWrite(Body body, int slot) {
        return switch (body.opcode(slot)) {
            case STORE, VA_ARG, FENCE, CMPXCHG, ATOMICRMW, CATCHPAD, CATCHRET -> true;
            case LOAD -> !isUnordered(body.head(slot));
            case CALL, INVOKE, CALLBR -> ofCall(body, slot).mayWrite();
            default -> false;
        };
    }

    static boolean mayThrow(Body body, int slot) {
        return switch (body.opcode(slot)) {
            case RESUME -> true;
            case CALL -> !hasAttribute(body, slot, AttributeTable.FUNCTION, AttributeKind.NOUNWIND);
            case CLEANUPRET -> body.successorCount(slot) == 0;
            case CATCHSWITCH -> !Head.hasUnwindTarget(body.head(slot));
            case INVOKE -> mayUnwindPast(body, body.successor(slot, 1));
            default -> false;
        };
    }

    static boolean willReturn(Body body, int slot) {
        int head = body.head(slot);
        return Head.isCall(head)
                ? hasAttribute(body, slot, AttributeTable.FUNCTION, AttributeKind.WILLRETURN)
                : !(Head.is(head, Opcode.STORE) && Head.has(head, InstructionFlag.VOLATILE));
    }

    static boolean isUnordered(int head) {
        return Head.ordering(head).compareTo(AtomicOrdering.UNORDERED) <= 0
                && !Head.has(head, InstructionFlag.VOLATILE);
    }

    @Inline
    static @Nullable FunctionData calledFunction(Body body, int call) {
        FunctionData callee = body.module().globals().asFunction(body.callee(call));
        return callee != null && callee.valueType == body.detail(call) ? callee : null;
    }

    static boolean hasAttribute(Body body, int call, int position, AttributeKind kind) {
        AttributeTable table = body.module().attributes();
        if (table.has(table.setAt(body.attributes(call), position), kind)) {
            return true;
        }
        FunctionData callee = calledFunction(body, call);
        return callee != null && table.has(table.setAt(callee.attributes, position), kind);
    }

    static MemoryEffects ofCall(Body body, int call) {
        MemoryEffects own = ofAttributes(body.module(), body.attributes(call));
        FunctionData callee = calledFunction(body, call);
        if (callee == null) {
            return own;
        }
        MemoryEffects effects = ofAttributes(body.module(), callee.attributes);
        if (body.bundles(call) != 0 && !body.module().strings().is(callee.name(), "llvm.assume")) {
            effects = effects.union(ofBundles(body.module(), body.bundles(call)));
        }
        return own.intersect(effects);
    }

    static MemoryEffects ofAttributes(ModuleStore store, int list) {
        AttributeTable table = store.attributes();
        return MemoryEffects.decode(
                table.valueOr(table.functionSet(list), AttributeKind.MEMORY, MemoryEffects.UNKNOWN.encoded()));
    }

    private static MemoryEffects ofBundles(ModuleStore store, int bundles) {
        MemoryEffects effects = MemoryEffects.NONE;
        for (int i = 0; i < store.lists().length(bundles); i += 2) {
            String tag = store.strings().text(store.lists().word(bundles, i));
            if (READING_BUNDLES.contains(tag)) {
                effects = MemoryEffects.of(ModRef.READ);
            } else if (!INERT_BUNDLES.contains(tag)) {
                return MemoryEffects.UNKNOWN;
            }
        }
        return effects;
    }

    /** A landing pad stops every exception if it is a cleanup, catches {@code null} or has an empty filter. */
    private static boolean mayUnwindPast(Body body, int block) {
        int pad = Placement.firstNonPhi(body, block);
        if (pad == Body.NONE
                || body.opcode(pad) != Opcode.LANDINGPAD
                || Head.has(body.head(pad), InstructionFlag.CLEANUP)) {
            return false;
        }
        TypeTable types = body.module().types();
        for (int i = 0; i < body.operandCount(pad); i++) {
            int clause = body.operand(pad, i);
            int type = body.typeOf(clause);
            if (types.kind(type) == TypeKind.ARRAY
                    ? types.memberCount(type) == 0
                    : body.module().constants().isZero(clause)) {
                return false;
            }
        }
        return true;
    }
}
