package io.llvmkit.ir.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RecordSizeTest {
    /** Instructions are most of a module's heap, so a larger record must be a decision. */
    @Test
    void anInstructionTakesTwentyBytesBesidesItsOperands() {
        assertThat(SlotTable.RECORD_SIZE * Integer.BYTES).isEqualTo(20);
    }
}
