package io.llvmkit.ir.pass;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.analysis.CallGraph;
import java.util.ArrayList;
import java.util.List;

/** Makes a step of an outer level from one of an inner level. */
final class Adaptors {
    private Adaptors() {}

    /** Returns whether {@link #lift} accepts a step. {@code function(...)} suits a component as well as a module. */
    static boolean fits(Step step, Level level) {
        return step.level().compareTo(level) >= 0 || (level == Level.SCC && walksFunctions(step));
    }

    static Step lift(Step step, Level level) {
        if (!fits(step, level)) {
            throw new IllegalArgumentException(misfit(step, level));
        }
        if (step.level() == level) {
            return step;
        }
        if (step.parts().isEmpty()) {
            return Step.composite("", level, List.of(), Step::runChildren);
        }
        return switch (step.level()) {
            case MODULE -> Step.composite(step.name(), level, step.children(), step.action());
            case SCC -> wrap(step, level, Adaptors::forEachScc);
            case FUNCTION -> wrap(step, level, FunctionWalk::run);
            case LOOP -> lift(wrap(step, Level.FUNCTION, LoopWalk::run), level);
        };
    }

    static String misfit(Step step, Level level) {
        return "'" + step + "' is a " + step.level().keyword() + " pass, so it cannot be in a " + level.keyword()
                + " pipeline";
    }

    /** Returns the functions that are still in their module and have a body. */
    static List<IrFunction> defined(List<IrFunction> functions) {
        List<IrFunction> defined = new ArrayList<>(functions.size());
        for (IrFunction function : functions) {
            if (!function.isErased() && !function.isDeclaration()) {
                defined.add(function);
            }
        }
        return defined;
    }

    private static boolean walksFunctions(Step step) {
        return !step.children().isEmpty() && step.name().equals(Level.FUNCTION.keyword());
    }

    private static Step wrap(Step inner, Level outer, Step.Action walk) {
        return Step.composite(inner.level().keyword(), outer, inner.parts(), walk);
    }

    private static void forEachScc(Step step, Visit module) {
        for (CallGraph.Scc scc : CallGraph.ANALYSIS.get(module.view()).bottomUp()) {
            step.runChildren(module.into(scc));
        }
    }
}
