package io.llvmkit.transforms.simplify;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ExtractElementInst;
import io.llvmkit.ir.ExtractValueInst;
import io.llvmkit.ir.InsertElementInst;
import io.llvmkit.ir.InsertValueInst;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.value.Origins;
import org.jspecify.annotations.Nullable;

/** Reads of members of aggregates and lanes of vectors that were just written, and writes that change nothing. */
final class MemberIdentities {
    private static final int MAX_INSERTIONS = 32;

    private MemberIdentities() {}

    static @Nullable Value simplify(IrInstruction instruction, Simplifier simplifier) {
        Constant folded = simplifier.folding().fold(instruction).orElse(null);
        if (folded != null) {
            return folded;
        }
        if (instruction instanceof ExtractValueInst extract) {
            return Origins.member(extract.aggregate(), extract.indices()).orElse(null);
        }
        if (instruction instanceof InsertValueInst insert) {
            return unchanged(insert);
        }
        return instruction instanceof ExtractElementInst extract ? lane(extract) : null;
    }

    private static @Nullable Value unchanged(InsertValueInst insert) {
        if (insert.value() instanceof PoisonConstant) {
            return insert.aggregate();
        }
        if (insert.value() instanceof ExtractValueInst extract
                && extract.aggregate().type().equals(insert.type())
                && extract.indices().equals(insert.indices())
                && (insert.aggregate() instanceof PoisonConstant
                        || insert.aggregate().equals(extract.aggregate()))) {
            return extract.aggregate();
        }
        return null;
    }

    private static @Nullable Value lane(ExtractElementInst extract) {
        Value vector = extract.vector();
        for (int i = 0; i < MAX_INSERTIONS && vector instanceof InsertElementInst insert; i++) {
            if (insert.lane().equals(extract.lane())) {
                return insert.element();
            }
            if (!(insert.lane() instanceof IntConstant written
                    && extract.lane() instanceof IntConstant wanted
                    && written.type().equals(wanted.type()))) {
                return null;
            }
            vector = insert.vector();
        }
        return null;
    }
}
