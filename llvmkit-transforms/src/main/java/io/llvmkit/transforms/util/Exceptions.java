package io.llvmkit.transforms.util;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.GlobalValue;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.LandingPadInst;
import java.util.Set;

/** What the personality of a function means for its transformation. */
public final class Exceptions {
    private static final Set<String> STRUCTURED =
            Set.of("__C_specific_handler", "_except_handler3", "_except_handler4");

    private Exceptions() {}

    /** Returns whether a function also catches hardware faults, which even a {@code nounwind} callee can raise. */
    public static boolean areAsynchronous(IrFunction function) {
        return function.personality().orElse(null) instanceof GlobalValue personality
                && (STRUCTURED.contains(personality.name())
                        || (personality.name().startsWith("__CxxFrameHandler")
                                && function.module().moduleFlag("eh-asynch").isPresent()));
    }

    /** Returns whether a function has funclets, in which each call and block must stay with its pad. */
    public static boolean hasFunclets(IrFunction function) {
        if (function.personality().isEmpty()) {
            return false;
        }
        for (BasicBlock block : function.blocks()) {
            if (block.isExceptionPad() && !(block.firstNonPhi().orElseThrow() instanceof LandingPadInst)) {
                return true;
            }
        }
        return false;
    }
}
