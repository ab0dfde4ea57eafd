package io.llvmkit.ir.internal.cfg;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import org.junit.jupiter.api.Test;

/** The list that a body keeps is never out of date. Block 0 leads to 1, and that to 2. */
class EdgesTest {
    private final Sketch sketch = new Sketch(3);
    private final Body body = sketch.body;

    EdgesTest() {
        sketch.jump(0, 1);
        sketch.jump(1, 2);
        sketch.jump(2);
    }

    @Test
    void anEditGivesANewListAndLeavesTheOldOneAlone() {
        Edges before = Edges.of(body);
        assertThat(Edges.of(body)).isSameAs(before);
        int terminator = body.layout().terminator(0);
        body.setOperand(terminator, body.successorOperand(terminator, 0), Ref.block(2));
        assertThat(Edges.of(body).target(0)).isEqualTo(2);
        assertThat(before.target(0)).isEqualTo(1);
    }

    @Test
    void aRollbackBringsTheOldEdgesBack() {
        Body earlier = body.copy();
        body.erase(body.layout().terminator(1));
        assertThat(Edges.of(body).count()).isEqualTo(1);
        body.restore(earlier);
        assertThat(Edges.of(body).count()).isEqualTo(2);
    }

    @Test
    void aBlockThatIsOnlyReservedHasNoEdges() {
        assertThat(Edges.of(body).nodeLimit()).isEqualTo(3);
        int reserved = body.layout().newBlock();
        Edges edges = Edges.of(body);
        assertThat(edges.endFrom(reserved)).isEqualTo(edges.firstFrom(reserved));
    }
}
