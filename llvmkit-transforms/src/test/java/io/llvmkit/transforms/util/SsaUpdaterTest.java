package io.llvmkit.transforms.util;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.verify.Verifier;
import org.junit.jupiter.api.Test;

class SsaUpdaterTest {
    @Test
    void placesPhisOnlyWhereDefinitionsMeet() {
        IrModule module = AsmParser.parse("<stdin>", """
                define void @f(i1 %c) {
                entry:
                  br label %outer
                outer:
                  br label %inner
                inner:
                  br i1 %c, label %inner, label %latch
                latch:
                  br i1 %c, label %outer, label %exit
                exit:
                  ret void
                }
                """);
        IrFunction function = module.function("f").orElseThrow();
        BasicBlock latch = function.block("latch").orElseThrow();
        var updater = new SsaUpdater(IntegerType.I32, "v", module);
        updater.define(function.entryBlock(), module.constants().i32(1));
        updater.define(latch, module.constants().i32(2));

        PhiInst phi = (PhiInst) updater.valueAtStart(latch);

        assertThat(function.instructions())
                .filteredOn(PhiInst.class::isInstance)
                .containsExactly(phi);
        assertThat(phi.block().name()).isEqualTo("outer");
        assertThat(phi.valueFor(function.entryBlock()))
                .isEqualTo(module.constants().i32(1));
        assertThat(phi.valueFor(latch)).isEqualTo(module.constants().i32(2));
        assertThat(updater.valueAtEnd(function.block("exit").orElseThrow()))
                .isEqualTo(module.constants().i32(2));
        Verifier.verify(module);
    }
}
