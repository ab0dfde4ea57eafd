package io.llvmkit.bitcode.write;

import io.llvmkit.ir.internal.jit.Inline;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the plan of an instruction. Plans belong to no module, so most are made once in a program's life. */
final class InstructionPlans {
    /** Instructions with more operands than this share a plan. */
    static final int MANY_OPERANDS = 4;

    private static final int HASH_BITS = 12;

    /** The latest plan for each hash. A race is harmless, since the fields of an entry are final. */
    private static final @Nullable InstructionPlan[] LATEST = new InstructionPlan[1 << HASH_BITS];

    /** What this writer has had to make, so that two plans with one hash are not made over and over. */
    private final Long2ObjectOpenHashMap<InstructionPlan> made = new Long2ObjectOpenHashMap<>();

    @Inline
    InstructionPlan of(int head, int operandCount) {
        int count = Math.min(operandCount, MANY_OPERANDS);
        long key = (long) head << Byte.SIZE | count;
        int hash = (int) ((key * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - HASH_BITS));
        InstructionPlan plan = LATEST[hash];
        return plan != null && plan.key == key ? plan : replace(hash, key, head, count);
    }

    private InstructionPlan replace(int hash, long key, int head, int count) {
        InstructionPlan plan = made.get(key);
        if (plan == null) {
            plan = new InstructionPlan(key, head, count);
            made.put(key, plan);
        }
        LATEST[hash] = plan;
        return plan;
    }
}
