package io.llvmkit.ir.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.internal.cfg.Sketch;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.LlvmkitException;
import org.junit.jupiter.api.Test;

/** Block 0 branches to 1 and 2, which join in 3; nothing leads to 4. */
class DominatorTreeTest {
    private final Sketch sketch = new Sketch(5);
    private final int first = sketch.add(1, Opcode.ADD, TypeTable.I32, sketch.one, sketch.one);
    private final int second = sketch.add(1, Opcode.ADD, TypeTable.I32, first, first);
    private final int phi = sketch.add(3, Opcode.PHI, TypeTable.I32, second, Ref.block(1), sketch.one, Ref.block(2));
    private final DominatorTree tree;

    DominatorTreeTest() {
        sketch.jump(0, 1, 2);
        sketch.jump(1, 3);
        sketch.jump(2, 3);
        sketch.jump(3);
        sketch.jump(4);
        tree = DominatorTree.of(sketch.handle(sketch.function.ref(), IrFunction.class));
    }

    private BasicBlock block(int id) {
        return sketch.handle(Ref.block(id), BasicBlock.class);
    }

    private IrInstruction instruction(int ref) {
        return sketch.handle(ref, IrInstruction.class);
    }

    @Test
    void theArmsAndTheJoinHangFromTheEntry() {
        assertThat(tree.children(block(0))).containsExactlyInAnyOrder(block(1), block(2), block(3));
        assertThat(tree.preOrder()).startsWith(block(0)).hasSize(4);
        assertThat(tree.immediateDominator(block(3))).contains(block(0));
        assertThat(tree.nearestCommonDominator(block(1), block(2))).contains(block(0));
        assertThat(tree.depth(block(3))).isEqualTo(1);
        assertThat(tree.strictlyDominates(block(1), block(1))).isFalse();
        assertThat(tree.edgeDominates(block(0), block(1), block(1))).isTrue();
        assertThat(tree.edgeDominates(block(1), block(3), block(3))).isFalse();
    }

    @Test
    void everythingDominatesWhatCannotBeReached() {
        assertThat(tree.isReachable(block(4))).isFalse();
        assertThat(tree.dominates(block(2), block(4))).isTrue();
        assertThat(tree.dominates(block(4), block(2))).isFalse();
        assertThat(tree.immediateDominator(block(4))).isEmpty();
        assertThat(tree.nearestCommonDominator(block(4), block(1))).isEmpty();
    }

    @Test
    void aPhiUsesItsOperandsAtTheEndsOfTheirEdges() {
        assertThat(tree.dominates(instruction(first), instruction(second))).isTrue();
        assertThat(tree.dominates(instruction(second), instruction(second))).isFalse();
        assertThat(tree.dominates(instruction(second), instruction(phi))).isFalse();
        assertThat(instruction(second).uses()).singleElement().matches(use -> tree.dominates(instruction(first), use));
    }

    @Test
    void onlyAChangeOfEdgesMakesTheTreeStale() {
        sketch.body.setOperand(Ref.index(second), 0, sketch.one);
        assertThat(tree.isCurrent()).isTrue();
        sketch.body.setOperand(sketch.body.layout().terminator(1), 1, Ref.block(2));
        assertThatThrownBy(() -> tree.depth(block(1)))
                .isInstanceOf(LlvmkitException.class)
                .hasMessageContaining("edges have changed");
    }

    @Test
    void aBlockOfAnotherFunctionIsRefused() {
        BasicBlock foreign = new Sketch(1).handle(Ref.block(0), BasicBlock.class);
        assertThatThrownBy(() -> tree.depth(foreign))
                .isInstanceOf(LlvmkitException.class)
                .hasMessageContaining("another function");
    }
}
