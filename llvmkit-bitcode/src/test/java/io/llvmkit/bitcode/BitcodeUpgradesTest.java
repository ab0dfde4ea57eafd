package io.llvmkit.bitcode;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.testing.LlvmTools;
import org.junit.jupiter.api.Test;

/** Text keeps these old forms as they are, so LLVM's assembler carries them into bitcode. */
class BitcodeUpgradesTest {
    @Test
    void attributes() {
        assertUpgradedAsByLlvm("""
                declare nonnull i32 @unfit(ptr signext noalias, i8 align 4 zeroext) "no-frame-pointer-elim"="false"
                declare void @some() "no-frame-pointer-elim-non-leaf" "null-pointer-is-valid"="true"

                define void @f(ptr %p) "no-frame-pointer-elim"="true" "implicit-section-name"="text" {
                  call noalias i32 @unfit(ptr zeroext nonnull %p, i8 0) strictfp
                  call void @some() [ "clang.arc.attachedcall"(), "other"(i8 1) ]
                  ret void
                }

                define void @strict(ptr %p) strictfp "amdgpu-unsafe-fp-atomics"="true" {
                  call void @some() strictfp
                  atomicrmw fadd ptr %p, float 1.0 monotonic
                  atomicrmw add ptr %p, i32 1 monotonic
                  ret void
                }
                """);
    }

    @Test
    void callsThatLookAlike() {
        assertUpgradedAsByLlvm("""
                declare void @v(...)

                define void @strict(ptr %p) strictfp {
                  call void (...) @v() strictfp
                  call void (...) @v(ptr nonnull %p)
                  call void (...) @v(i8 nonnull 0)
                  call void (...) @v(i8 nonnull 1)
                  ret void
                }

                define void @lax() {
                  call void (...) @v() strictfp
                  ret void
                }
                """);
    }

    @Test
    void metadata() {
        assertUpgradedAsByLlvm("""
                define void @f(i1 %c) {
                entry:
                  %x = select i1 %c, i8 0, i8 1, !prof !3
                  br label %loop, !prof !3
                loop:
                  br i1 %c, label %loop, label %loop, !prof !3
                }

                !llvm.module.flags = !{!4}
                !3 = !{!"branch_weights", !"expected", i32 1, i32 9}
                !4 = !{i32 6, !"Linker Options", !{!{!"-lz"}}}
                """);
    }

    @Test
    void constructorsWithoutData() {
        assertUpgradedAsByLlvm("""
                @llvm.global_ctors = appending global [1 x { i32, ptr }] [{ i32, ptr } { i32 7, ptr @f }]
                @later = global i8 0
                declare void @f()
                """);
    }

    @Test
    void referenceCounting() {
        assertUpgradedAsByLlvm("""
                @address = global ptr @objc_release
                declare ptr @objc_retain(ptr)
                declare void @objc_release(ptr)
                declare i32 @objc_sync_enter(i64)
                declare void @clang.arc.use(...)

                define void @f(ptr %p) {
                  %q = tail call ptr @objc_retain(ptr %p) nounwind
                  call void (...) @clang.arc.use(ptr %q, ptr %p)
                  call i32 @objc_sync_enter(i64 0)
                  call void @objc_release(ptr %q)
                  ret void
                }

                !clang.arc.retainAutoreleasedReturnValueMarker = !{!0}
                !0 = !{!"mov fp, fp # marker"}
                """);
    }

    @Test
    void markerInInlineAssembly() {
        String old = "mov\tfp, fp\t\t# marker for objc_retainAutoreleaseReturnValue";
        assertUpgradedAsByLlvm("define void @f() { call void asm \"" + old + "\", \"\"() ret void }");
    }

    private static void assertUpgradedAsByLlvm(String text) {
        byte[] bitcode =
                LlvmTools.pipe(text, "llvm-as", "-disable-verify").orFail().stdoutBytes();
        assertThat(BitcodeReader.read("<stdin>", bitcode))
                .hasToString(LlvmTools.pipe(bitcode, "llvm-dis").orFail().stdout());
    }
}
