package io.llvmkit.ir;

import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.SpecialType;
import java.util.ArrayList;
import java.util.List;

/** Collects the values with which the sides of a {@link FunctionBuilder#choose} end, and merges them. */
final class Choice {
    private final FunctionBuilder builder;
    private final List<Value> values = new ArrayList<>(2);
    private final List<BasicBlock> sources = new ArrayList<>(2);
    private IrType type = SpecialType.VOID;

    Choice(FunctionBuilder builder) {
        this.builder = builder;
    }

    /** Takes the value of the side that the builder has just come to the end of. */
    void add(Value value) {
        Inserter.operand(value, builder.emitter.body);
        if (type == SpecialType.VOID) {
            BlockParameters.mergeableType(builder.emitter.body, value.type(), "a choice");
            type = value.type();
        }
        Refusals.requireType(value, builder.emitter.types.intern(type), "the second choice");
        if (!builder.isTerminated()) {
            values.add(value);
            sources.add(builder.block());
        }
    }

    /** Returns the value at the start of the block in which the sides meet. */
    Value merge() {
        if (values.size() < 2) {
            return values.isEmpty() ? builder.constants().poison(type) : values.get(0);
        }
        PhiInst phi = builder.phi(type);
        for (int i = 0; i < values.size(); i++) {
            builder.addIncoming(phi, values.get(i), sources.get(i));
        }
        return phi;
    }
}
