package io.llvmkit.ir.analysis;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.internal.print.Annotator;
import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.StoreAccess;
import java.util.function.Function;

/** Shows what an analysis has found as comments in the text of a function, which stays valid IR. */
public final class Annotations {
    private Annotations() {}

    /** Returns the text of a defined function, with a comment under the label of each block. An empty one is left out. */
    public static String onBlocks(IrFunction function, Function<BasicBlock, String> comments) {
        return on(function, comments, instruction -> "");
    }

    /** Returns the text of a defined function, with a comment after each instruction. An empty one is left out. */
    public static String onInstructions(IrFunction function, Function<IrInstruction, String> comments) {
        return on(function, block -> "", comments);
    }

    /** Returns the text of a defined function with both kinds of comment. */
    public static String on(
            IrFunction function, Function<BasicBlock, String> blocks, Function<IrInstruction, String> instructions) {
        Body body = StoreAccess.get().bodyOf(function);
        return IrText.function(body.module(), body.function(), new Annotator() {
            @Override
            public String block(int block) {
                return blocks.apply(function.blockAt(block));
            }

            @Override
            public String instruction(int slot) {
                return instructions.apply(function.instructionAt(slot));
            }
        });
    }
}
