package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.Opcode.ADD;
import static io.llvmkit.ir.spec.Opcode.MUL;
import static io.llvmkit.ir.spec.Opcode.SUB;

import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.ExtractValueInst;
import io.llvmkit.ir.InsertValueInst;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Folds of {@code extractvalue} and {@code insertvalue}. */
final class AggregateFolds {
    private static final int MAX_MEMBERS = 4;
    private static final int MAX_PHIS = 64;

    private AggregateFolds() {}

    static @Nullable Value extract(ExtractValueInst extract, Combiner combiner) {
        int member = extract.indices().get(0);
        Value aggregate = extract.aggregate();
        if (aggregate instanceof InsertValueInst insert && insert.indices().get(0) != member) {
            combiner.worklist.setOperand(extract, 0, insert.aggregate());
            return extract;
        }
        if (member != 0 || !(aggregate instanceof CallInst call && call.hasOneUse())) {
            return null;
        }
        Opcode opcode = switch (Instructions.intrinsicName(call)) {
            case "llvm.sadd.with.overflow", "llvm.uadd.with.overflow" -> ADD;
            case "llvm.ssub.with.overflow", "llvm.usub.with.overflow" -> SUB;
            case "llvm.smul.with.overflow", "llvm.umul.with.overflow" -> MUL;
            default -> null;
        };
        return opcode == null ? null : combiner.binary(opcode, call.argument(0), call.argument(1));
    }

    /** Finds the struct that was taken apart to make this one, also through phis, as on the way to a {@code resume}. */
    static @Nullable Value insert(InsertValueInst last, Combiner combiner) {
        List<Value> members = last.type() instanceof StructType type
                ? members(last, type.fields().size())
                : null;
        Map<List<Value>, List<List<Value>>> merges = new LinkedHashMap<>();
        if (members == null || !trace(members, last.type(), merges)) {
            return null;
        }
        Map<List<Value>, PhiInst> phis = new HashMap<>();
        for (List<Value> parts : merges.keySet()) {
            phis.put(parts, combiner.before((PhiInst) parts.get(0)).phi(last.type()));
        }
        Function<List<Value>, Value> whole = parts -> parts.get(0) instanceof ExtractValueInst extract
                ? extract.aggregate()
                : Objects.requireNonNull(phis.get(parts));
        merges.forEach((parts, inputs) -> {
            for (int i = 0; i < inputs.size(); i++) {
                combiner.editor.addIncoming(
                        (PhiInst) whole.apply(parts),
                        whole.apply(inputs.get(i)),
                        ((PhiInst) parts.get(0)).incomingBlock(i));
            }
        });
        return whole.apply(members);
    }

    /** Returns all members of a struct, if the last insertions each set one. */
    private static @Nullable List<Value> members(InsertValueInst last, int count) {
        if (count > MAX_MEMBERS) {
            return null;
        }
        Value[] members = new Value[count];
        Value aggregate = last;
        for (int i = 0; i < count; i++) {
            if (!(aggregate instanceof InsertValueInst insert)
                    || insert.indices().size() != 1
                    || members[insert.indices().get(0)] != null) {
                return null;
            }
            members[insert.indices().get(0)] = insert.value();
            aggregate = insert.aggregate();
        }
        return List.of(members);
    }

    /** Returns whether the parts come from one struct on every path, and notes the inputs of each group of phis on the way. */
    private static boolean trace(List<Value> members, IrType type, Map<List<Value>, List<List<Value>>> merges) {
        Deque<List<Value>> open = new ArrayDeque<>(List.of(members));
        while (!open.isEmpty()) {
            List<Value> parts = open.removeFirst();
            if (merges.containsKey(parts) || areOfOneStruct(parts, type)) {
                continue;
            }
            List<List<Value>> inputs = merges.size() < MAX_PHIS ? inputs(parts) : null;
            if (inputs == null) {
                return false;
            }
            merges.put(parts, inputs);
            open.addAll(inputs);
        }
        return true;
    }

    private static @Nullable List<List<Value>> inputs(List<Value> parts) {
        if (!(parts.get(0) instanceof PhiInst first) || first.incomingCount() > PhiFolds.MAX_INPUTS) {
            return null;
        }
        List<List<Value>> inputs = new ArrayList<>();
        for (int i = 0; i < first.incomingCount(); i++) {
            List<Value> input = new ArrayList<>();
            for (Value part : parts) {
                if (!(part instanceof PhiInst phi && phi.block().equals(first.block()))) {
                    return null;
                }
                input.add(phi.valueFor(first.incomingBlock(i)));
            }
            inputs.add(input);
        }
        return inputs;
    }

    private static boolean areOfOneStruct(List<Value> parts, IrType type) {
        if (!(parts.get(0) instanceof ExtractValueInst first)
                || !first.aggregate().type().equals(type)) {
            return false;
        }
        for (int i = 0; i < parts.size(); i++) {
            if (!(parts.get(i) instanceof ExtractValueInst extract
                    && extract.aggregate().equals(first.aggregate())
                    && extract.indices().equals(List.of(i)))) {
                return false;
            }
        }
        return true;
    }
}
