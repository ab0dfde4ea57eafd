package io.llvmkit.bitcode;

import static io.llvmkit.bitcode.Modules.moduleWith;
import static io.llvmkit.bitcode.Modules.record;
import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.ConstantCode;
import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.format.NodeRecord;
import io.llvmkit.bitcode.format.TypeCode;
import io.llvmkit.bitcode.stream.BlockForm;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.testing.LlvmTools;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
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

    /** The order shows in the new declarations and in the numbers of new names. */
    @Test
    void callsOfOldIntrinsicsAreTakenInTheOrderOfTheText() {
        assertIntrinsicsUpgradedAsByLlvm("""
                declare i32 @mock.nvvm.rotate.b32(i32, i32)
                declare i32 @mock.nvvm.abs.i(i32)
                declare void @mock.nvvm.barrier0()
                declare void @mock.lifetime.start.p0(i64, ptr)

                define void @f(i32 %i) {
                  %slot = alloca i8
                  call void @mock.lifetime.start.p0(i64 1, ptr %slot)
                  call i32 @mock.nvvm.abs.i(i32 %i)
                  call void @mock.nvvm.barrier0()
                  call i32 @mock.nvvm.abs.i(i32 %i)
                  ret void
                }

                define void @g(i32 %i) {
                  call i32 @mock.nvvm.rotate.b32(i32 %i, i32 3)
                  ret void
                }
                """);
    }

    @Test
    void anIntrinsicWhoseSuccessorIsOldToo() {
        assertIntrinsicsUpgradedAsByLlvm("""
                declare <vscale x 4 x i64> @mock.aarch64.sve.tuple.set.nxv4i64.nxv2i64(<vscale x 4 x i64>, i32, <vscale x 2 x i64>)

                define <vscale x 4 x i64> @f(<vscale x 4 x i64> %pair, <vscale x 2 x i64> %part) {
                  %new = call <vscale x 4 x i64> @mock.aarch64.sve.tuple.set.nxv4i64.nxv2i64(
                      <vscale x 4 x i64> %pair, i32 1, <vscale x 2 x i64> %part)
                  ret <vscale x 4 x i64> %new
                }
                """);
    }

    @Test
    void anIntrinsicThatBecomesAnUnsafeAtomic() {
        assertIntrinsicsUpgradedAsByLlvm("""
                declare float @mock.amdgcn.ds.fadd.f32(ptr addrspace(3), float, i32, i32, i1)

                define void @f(ptr addrspace(3) %p) "amdgpu-unsafe-fp-atomics"="true" {
                  call float @mock.amdgcn.ds.fadd.f32(ptr addrspace(3) %p, float 1.0, i32 0, i32 0, i1 false)
                  ret void
                }
                """);
    }

    /** No assembler writes these numbers, but Zig does. */
    @Test
    void linkagesFromBeforeComdats() throws IOException {
        assertReadAsByLlvm(moduleWith(out -> {
            out.enter(new BlockForm(BlockId.TYPES));
            record(out, TypeCode.COUNT, 1);
            record(out, TypeCode.INTEGER, 8);
            out.leave();
            for (int linkage : new int[] {1, 4, 10, 11}) {
                record(
                        out,
                        ModuleCode.VARIABLE,
                        0,
                        0,
                        0,
                        ModuleCode.HAS_VALUE_TYPE,
                        5,
                        linkage,
                        0,
                        0,
                        0,
                        0,
                        0,
                        0,
                        0,
                        0,
                        0);
            }
            out.enter(new BlockForm(BlockId.CONSTANTS));
            record(out, ConstantCode.SET_TYPE, 0);
            record(out, ConstantCode.INTEGER, 2);
            out.leave();
        }));
    }

    @Test
    void subrangesWhoseLowerBoundIsANumber() throws IOException {
        int subrange = NodeRecord.codeOf(NodeKind.DI_SUBRANGE);
        assertReadAsByLlvm(moduleWith(out -> {
            out.enter(new BlockForm(BlockId.METADATA));
            record(out, subrange, 2, 0, 0);
            record(out, subrange, 2, 4, 14, 0, 0);
            record(out, subrange, 2, 4, 5);
            record(out, MetadataCode.EXPRESSION, MetadataCode.EXPRESSION_VERSION);
            record(out, MetadataCode.NAME, 'n');
            record(out, MetadataCode.NAMED, 0, 1, 2);
            out.leave();
        }));
    }

    /** The text has {@code mock.} for {@code llvm.}, so that the assembler leaves the intrinsics alone. */
    private static void assertIntrinsicsUpgradedAsByLlvm(String text) {
        assertReadAsByLlvm(new String(assemble(text), StandardCharsets.ISO_8859_1)
                .replace("mock.", "llvm.")
                .getBytes(StandardCharsets.ISO_8859_1));
    }

    private static byte[] assemble(String text) {
        return LlvmTools.pipe(text, "llvm-as", "-disable-verify").orFail().stdoutBytes();
    }

    private static void assertUpgradedAsByLlvm(String text) {
        assertReadAsByLlvm(assemble(text));
    }

    private static void assertReadAsByLlvm(byte[] bitcode) {
        assertThat(BitcodeReader.read("<stdin>", bitcode))
                .hasToString(LlvmTools.pipe(bitcode, "llvm-dis").orFail().stdout());
    }
}
