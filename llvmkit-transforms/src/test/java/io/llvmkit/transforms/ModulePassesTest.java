package io.llvmkit.transforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.ir.GlobalValue;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.pass.PassRegistry;
import org.junit.jupiter.api.Test;

class ModulePassesTest {
    private static String attributes(String definition) {
        return Pipelines.run("function-attrs", "@g = global i32 0\ndeclare void @unknown()\n" + definition)
                .function("f")
                .orElseThrow()
                .attributes()
                .function()
                .toString();
    }

    @Test
    void infersWhatAFunctionDoes() {
        assertThat(attributes("define i32 @f(ptr %p) {\n%x = load i32, ptr %p\nret i32 %x\n}"))
                .isEqualTo("norecurse nounwind willreturn memory(argmem: read)");
        assertThat(attributes("define void @f() {\ncall void @f()\nret void\n}"))
                .isEqualTo("nounwind memory(none)");
        assertThat(attributes("define void @f() {\ncall void @unknown()\nret void\n}"))
                .isEmpty();
    }

    @Test
    void infersNothingFromABodyThatTheLinkerMayExchange() {
        assertThat(attributes("define linkonce_odr void @f() {\nret void\n}")).isEmpty();
    }

    @Test
    void globalDceErasesDeadCyclesAndKeepsComdatsWhole() {
        IrModule module = Pipelines.run("globaldce", """
                $group = comdat any
                @root = global ptr @member
                @partner = linkonce_odr global i8 0, comdat($group)
                @member = linkonce_odr global i8 0, comdat($group)
                @cycle = internal global ptr @loop
                declare void @unused()
                define internal ptr @loop() {
                  ret ptr @cycle
                }
                !llvm.module.flags = !{!0}
                !0 = !{i32 5, !"CG Profile", !{!{ptr @unused, ptr @loop, i64 1}}}
                """);
        assertThat(module.globals()).extracting(GlobalValue::name).containsExactly("root", "partner", "member");
    }

    @Test
    void theOutputOfO1CanBeReadBackDespiteARecordWithoutALocation() {
        String printed = Pipelines.print("default<O1>", """
                declare void @llvm.dbg.value(metadata, metadata, metadata)
                define void @f() noinline optnone {
                  call void @llvm.dbg.value(metadata i32 0, metadata !{}, metadata !{})
                  ret void
                }
                """);
        assertThat(Pipelines.normalised(printed)).doesNotContain("#dbg_value");
    }

    @Test
    void levelsThatDoNotExistAreRefused() {
        assertThatThrownBy(() -> PassRegistry.load().parse("default<O2>")).hasMessageContaining("only O0 and O1");
    }
}
