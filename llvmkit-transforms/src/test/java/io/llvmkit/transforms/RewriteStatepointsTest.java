package io.llvmkit.transforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.LandingPadInst;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Value;
import org.junit.jupiter.api.Test;

class RewriteStatepointsTest {
    private static final String DECLARATIONS = """
            declare void @collect()
            declare void @leaf() "gc-leaf-function"
            declare ptr addrspace(1) @allocate()
            declare i32 @personality(...)
            """;

    private static IrFunction rewritten(String function) {
        return Pipelines.run("rewrite-statepoints-for-gc", DECLARATIONS + function)
                .function("f")
                .orElseThrow();
    }

    /** Returns the base or the derived pointer that a {@code gc.relocate} on the normal path stands for. */
    private static Value relocated(Value relocation, int argument) {
        CallSite call = (CallSite) relocation;
        assertThat(call.intrinsic().orElseThrow().name()).isEqualTo("llvm.experimental.gc.relocate");
        int index = (int) ((IntConstant) call.argument(argument)).longValue();
        return ((CallSite) call.argument(0))
                .bundle("gc-live")
                .orElseThrow()
                .operands()
                .get(index);
    }

    private static Value returned(IrFunction function, String block) {
        return function.block(block).orElseThrow().terminator().operand(0);
    }

    @Test
    void aDerivedPointerIsRelocatedWithItsBaseAtEachSafepoint() {
        IrFunction function = rewritten("""
                define ptr addrspace(1) @f(ptr addrspace(1) %object) gc "statepoint-example" {
                entry:
                  %field = getelementptr i8, ptr addrspace(1) %object, i64 8
                  call void @collect()
                  call void @leaf()
                  call void @collect()
                  ret ptr addrspace(1) %field
                }
                """);
        Value result = returned(function, "entry");
        assertThat(relocated(relocated(result, 1), 2)).isEqualTo(function.argument(0));
        assertThat(relocated(relocated(result, 2), 2).name()).isEqualTo("field");
        assertThat(function.toDefinitionString()).contains("call void @leaf()");
    }

    @Test
    void aChoiceOfDerivedPointersGetsAChoiceOfBases() {
        IrFunction function = rewritten("""
                define ptr addrspace(1) @f(i1 %c, ptr addrspace(1) %a, ptr addrspace(1) %b) gc "coreclr" {
                entry:
                  %field = getelementptr i8, ptr addrspace(1) %a, i64 8
                  %chosen = select i1 %c, ptr addrspace(1) %field, ptr addrspace(1) %b
                  call void @collect()
                  ret ptr addrspace(1) %chosen
                }
                """);
        assertThat(((SelectInst) relocated(returned(function, "entry"), 1)).operands())
                .containsExactlyElementsOf(function.arguments());
    }

    @Test
    void bothPathsOfAnInvokeRelocate() {
        IrFunction function = rewritten("""
                define ptr addrspace(1) @f(ptr addrspace(1) %a) gc "statepoint-example" personality ptr @personality {
                entry:
                  %b = invoke ptr addrspace(1) @allocate() to label %next unwind label %pad
                next:
                  invoke void @collect() to label %done unwind label %pad
                done:
                  ret ptr addrspace(1) %b
                pad:
                  %kept = phi ptr addrspace(1) [ %a, %entry ], [ %b, %next ]
                  %e = landingpad token cleanup
                  ret ptr addrspace(1) %kept
                }
                """);
        assertThat(((PhiInst) returned(function, "pad")).operands())
                .hasSize(2)
                .allMatch(value -> ((CallSite) value).argument(0) instanceof LandingPadInst);
    }

    @Test
    void refusesAManagedPointerInsideAStruct() {
        assertThatThrownBy(() -> rewritten("""
                        define { ptr addrspace(1) } @f({ ptr addrspace(1) } %s) gc "statepoint-example" {
                          call void @collect()
                          ret { ptr addrspace(1) } %s
                        }
                        """)).hasMessageContaining("cannot become a statepoint");
    }
}
