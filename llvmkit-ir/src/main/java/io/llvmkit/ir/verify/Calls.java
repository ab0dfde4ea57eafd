package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.BundleTag;
import io.llvmkit.ir.spec.MemoryEffects;
import org.jspecify.annotations.Nullable;

/** Questions about a call that take its callee's declaration, or its bundles, into account. */
final class Calls {
    private Calls() {}

    /** Returns the function that is called directly and with its own type, or null. */
    static @Nullable FunctionData calledFunction(Body body, int call) {
        FunctionData function = body.module().globals().asFunction(body.callee(call));
        return function != null && function.valueType == body.detail(call) ? function : null;
    }

    /** Returns whether the call, or the function that it names, has a function attribute. */
    static boolean has(Body body, int call, AttributeKind kind) {
        AttributeTable table = body.module().attributes();
        FunctionData function = body.module().globals().asFunction(body.callee(call));
        return table.has(table.functionSet(body.attributes(call)), kind)
                || (function != null && table.has(table.functionSet(function.attributes), kind));
    }

    /** Returns the set that gives an argument an attribute: the call's, the callee's, or else the empty one. */
    static int argumentSetWith(Body body, int call, int argument, AttributeKind kind) {
        AttributeTable table = body.module().attributes();
        int set = table.parameterSet(body.attributes(call), argument);
        if (table.has(set, kind)) {
            return set;
        }
        FunctionData function = calledFunction(body, call);
        set = function == null ? AttributeTable.EMPTY : table.parameterSet(function.attributes, argument);
        return table.has(set, kind) ? set : AttributeTable.EMPTY;
    }

    static boolean argumentHas(Body body, int call, int argument, AttributeKind kind) {
        return argumentSetWith(body, call, argument, kind) != AttributeTable.EMPTY;
    }

    /** Returns the index of the first operand of the first bundle with a tag, or -1 if there is no such bundle. */
    static int bundleStart(Body body, int call, BundleTag tag) {
        RecordPool lists = body.module().lists();
        int bundles = body.bundles(call);
        for (int i = 0, start = 1 + body.argumentCount(call); i < lists.length(bundles); i += 2) {
            if (body.module().strings().is(lists.word(bundles, i), tag.keyword())) {
                return start;
            }
            start += lists.word(bundles, i + 1);
        }
        return -1;
    }

    /** Returns how many operands the first bundle with a tag has; 0 if there is no such bundle. */
    static int bundleSize(Body body, int call, BundleTag tag) {
        RecordPool lists = body.module().lists();
        int bundles = body.bundles(call);
        for (int i = 0; i < lists.length(bundles); i += 2) {
            if (body.module().strings().is(lists.word(bundles, i), tag.keyword())) {
                return lists.word(bundles, i + 1);
            }
        }
        return 0;
    }

    /** Returns the operand of a bundle that has one, or {@link Ref#NONE} if there is no such bundle. */
    static int bundleOperand(Body body, int call, BundleTag tag) {
        int start = bundleStart(body, call, tag);
        return start < 0 || start == body.operandCount(call) ? Ref.NONE : body.operand(call, start);
    }

    /** Returns whether any reference at all is a parameter of the body's function that has an attribute. */
    static boolean isParameterWith(Body body, int ref, AttributeKind kind) {
        AttributeTable table = body.module().attributes();
        return Ref.kind(ref) == Ref.ARGUMENT
                && table.has(table.parameterSet(body.function().attributes, Ref.index(ref)), kind);
    }

    /** Returns what a call may do to memory. With bundles, what the callee promises does not hold for the call. */
    static MemoryEffects memoryEffects(Body body, int call) {
        AttributeTable table = body.module().attributes();
        MemoryEffects effects = memoryEffects(table, body.attributes(call));
        FunctionData function = body.module().globals().asFunction(body.callee(call));
        return function == null || body.bundles(call) != 0
                ? effects
                : effects.intersect(memoryEffects(table, function.attributes));
    }

    private static MemoryEffects memoryEffects(AttributeTable table, int list) {
        return MemoryEffects.decode(
                table.valueOr(table.functionSet(list), AttributeKind.MEMORY, MemoryEffects.UNKNOWN.encoded()));
    }
}
