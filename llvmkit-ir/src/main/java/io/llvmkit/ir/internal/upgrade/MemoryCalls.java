package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;

/** Rewrites the old calls of the intrinsics on memory, which took a size or an alignment as an argument. */
final class MemoryCalls {
    private MemoryCalls() {}

    /** A lifetime marker once had a size and marked any pointer. Now it marks a whole {@code alloca}. */
    static int lifetime(OldCall call, String name) {
        int pointer = withoutCasts(call, call.arg(1));
        return call.body.isOpcode(pointer, Opcode.ALLOCA) ? call.intrinsic(name, pointer) : Ref.NONE;
    }

    /** Rewrites {@code memcpy}, {@code memmove} and {@code memset}, whose fourth argument was the alignment. */
    static int withoutAlignmentArgument(OldCall call, FunctionData successor, boolean hasSource) {
        int added = call.call(successor, call.arg(0), call.arg(1), call.arg(2), call.arg(4));
        AttributeTable table = call.module.attributes();
        int list = call.body.attributes(call.slot);
        int dropped = AttributeTable.FIRST_PARAMETER + 3;
        int[] sets = new int[dropped + 1];
        Arrays.setAll(sets, position -> table.setAt(list, position < dropped ? position : position + 1));
        call.body.setAttributes(Ref.index(added), table.list(sets, sets.length));
        call.alignArgument(added, 0, call.immediate(3));
        return hasSource ? call.alignArgument(added, 1, call.immediate(3)) : added;
    }

    /** Rewrites a masked load or gather, whose alignment followed the address. */
    static int maskedRead(OldCall call, String name) {
        int added = call.intrinsic(call.type(), name, call.arg(0), call.arg(2), call.arg(3));
        return call.takeName(call.keepMarkers(call.alignArgument(added, 0, alignment(call, 1, call.type()))));
    }

    /** Rewrites a masked store or scatter, whose alignment followed the address. */
    static int maskedWrite(OldCall call, String name) {
        int added = call.intrinsic(name, call.arg(0), call.arg(1), call.arg(3));
        return call.keepMarkers(call.alignArgument(added, 1, alignment(call, 2, call.argType(0))));
    }

    /** Where each lane has its own address, 0 stood for the alignment of a lane. */
    private static long alignment(OldCall call, int index, int dataType) {
        if (call.immediate(index) != 0) {
            return call.immediate(index);
        }
        Emitter.require(call.types.isVector(call.argType(index - 1)), "its alignment cannot be 0");
        return call.abiAlignment(call.types.scalar(dataType));
    }

    /** Follows a pointer back through whatever leaves its address as it is. */
    private static int withoutCasts(OldCall call, int pointer) {
        var seen = new IntOpenHashSet(); // Unreachable code can have cycles.
        int current = pointer;
        while (Ref.kind(current) == Ref.INSTRUCTION && seen.add(current)) {
            current = sameAddress(call, Ref.index(current));
        }
        return current;
    }

    private static int sameAddress(OldCall call, int slot) {
        Body body = call.body;
        return switch (body.opcode(slot)) {
            case BITCAST, ADDRSPACECAST -> body.operand(slot, 0);
            case GETELEMENTPTR -> {
                for (int i = 1; i < body.operandCount(slot); i++) {
                    int index = body.operand(slot, i);
                    if (!call.constants.isNumber(index) || !call.constants.isZero(index)) {
                        yield Ref.instruction(slot);
                    }
                }
                yield body.operand(slot, 0);
            }
            case CALL, INVOKE, CALLBR -> returnedArgument(body, slot);
            default -> Ref.instruction(slot);
        };
    }

    private static int returnedArgument(Body body, int call) {
        AttributeTable table = body.module().attributes();
        FunctionData callee = body.module().globals().asFunction(body.callee(call));
        int declared = callee != null && callee.valueType == body.detail(call) ? callee.attributes : 0;
        for (int list : new int[] {body.attributes(call), declared}) {
            for (int i = 0; i < body.argumentCount(call); i++) {
                if (table.has(table.parameterSet(list, i), AttributeKind.RETURNED)) {
                    return body.argument(call, i);
                }
            }
        }
        return Ref.instruction(call);
    }
}
