package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Operation;
import java.util.ArrayList;
import java.util.List;

/**
 * Values that go with a call without being its arguments: {@code "deopt"(i32 1)}.
 *
 * @param tag the name, such as the keyword of a {@link io.llvmkit.ir.spec.BundleTag}
 * @param operands the values
 */
public record OperandBundle(String tag, List<Value> operands) {
    /** Copies the list. */
    public OperandBundle {
        operands = List.copyOf(operands);
    }

    /** Returns the bundle of these values. */
    public static OperandBundle of(String tag, Value... operands) {
        return new OperandBundle(tag, List.of(operands));
    }

    static List<OperandBundle> listOf(IrInstruction call) {
        int list = call.body.bundles(call.slot());
        if (list == 0) {
            return List.of();
        }
        int[] tagsAndCounts = call.store().lists().words(list);
        List<OperandBundle> bundles = new ArrayList<>();
        int start = 1 + call.body.argumentCount(call.slot());
        for (int i = 0; i < tagsAndCounts.length; i += 2) {
            int end = start + tagsAndCounts[i + 1];
            bundles.add(new OperandBundle(
                    call.store().strings().text(tagsAndCounts[i]),
                    call.operands().subList(start, end)));
            start = end;
        }
        return bundles;
    }

    /** Adds bundles to a call that has just been given its arguments. */
    static void addAll(List<OperandBundle> bundles, Body body, Operation call) {
        int[] tagsAndCounts = new int[2 * bundles.size()];
        int length = 0;
        for (OperandBundle bundle : bundles) {
            tagsAndCounts[length++] = body.module().strings().intern(bundle.tag);
            tagsAndCounts[length++] = bundle.operands.size();
            for (Value operand : bundle.operands) {
                call.add(Inserter.operand(operand, body));
            }
        }
        call.bundles = body.module().lists().intern(tagsAndCounts, length);
    }
}
