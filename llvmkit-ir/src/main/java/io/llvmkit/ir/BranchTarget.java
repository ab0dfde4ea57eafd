package io.llvmkit.ir;

import java.util.List;

/** Where a builder lets an edge lead: a block, or a block {@linkplain BasicBlock#with with arguments}. */
public sealed interface BranchTarget permits BasicBlock, BranchTarget.WithArguments {
    /**
     * A block, and the values that its parameters get along one edge. The parameters of a block are its phis.
     *
     * @param block where the edge leads
     * @param arguments a value for each phi, in their order
     */
    record WithArguments(BasicBlock block, List<Value> arguments) implements BranchTarget {
        /** Copies the list. */
        public WithArguments {
            arguments = List.copyOf(arguments);
        }
    }
}
