package io.llvmkit.ir.target;

import static io.llvmkit.ir.type.IntegerType.I1;
import static io.llvmkit.ir.type.IntegerType.I16;
import static io.llvmkit.ir.type.IntegerType.I64;
import static io.llvmkit.ir.type.IntegerType.I8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.TargetExtensionType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.testing.LlvmTools;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataLayoutTest {
    static Stream<String> triples() {
        return Pattern.compile("\\s+").splitAsStream("""
                x86_64-unknown-linux-gnu x86_64-unknown-linux-gnux32 x86_64-pc-windows-msvc x86_64-apple-macosx13
                i686-pc-linux-gnu i686-pc-windows-msvc i686-w64-windows-gnu i386-pc-elfiamcu x86_64-pc-windows-elf
                armv7-unknown-linux-gnueabihf armebv7-unknown-netbsd thumbv7em-apple-darwin armv7k-apple-watchos
                armv7-apple-ios aarch64-unknown-linux-gnu aarch64_be-unknown-linux-gnu_ilp32 arm64-apple-macosx
                arm64_32-apple-watchos aarch64-pc-windows-msvc riscv32-unknown-elf riscv64-unknown-linux-gnu
                powerpc-ibm-aix powerpc64-unknown-freebsd12 powerpc64-unknown-linux-musl powerpc64le-unknown-linux-gnu
                wasm32-unknown-emscripten wasm64-unknown-unknown nvptx-nvidia-cuda nvptx64-nvidia-cuda r600
                amdgcn-amd-amdhsa mipsel-unknown-linux-gnu mips64 mipsn32 sparc sparc64 s390x-ibm-zos avr bpfeb
                hexagon lanai loongarch32 loongarch64 m68k msp430 spirv32 spirv64-intel ve xcore xtensa""");
    }

    @ParameterizedTest
    @MethodSource("triples")
    void theLayoutOfATripleIsTheOneThatOptFillsIn(String triple) {
        DataLayout layout = DataLayout.forTriple(Triple.parse(triple)).orElseThrow();
        assertThat(LlvmTools.pipe("target triple = \"" + triple + "\"", "opt", "-S")
                        .orFail()
                        .stdout())
                .contains("target datalayout = \"" + layout + "\"");
    }

    static Stream<String> layoutStrings() {
        return Pattern.compile("\\s+").splitAsStream("""
                e- -e ee s:junk x m:e m:q m:ee m S0 S8 S24 S Fi8 Fn0 F8 A16777215 A16777216 G P+1 n8:16 n8: n0 ni ni:0
                ni:1:2 i8:16 i8:8:16 i32:64:32 i0:8 i32 i32:0 f80:32768 f80:65536 v64:8:8:8 a:0 a0:0:8 a8:8 a:0:0
                p:32 p:7:8 p:32:32:32:64 p:32:32:32:16 p:32:32:32:32:32 pu:32:32 pue1:32:32 px1:32:32 p1(heap):32:32
                p(heap):32:32 p1(A):32:32 p1():32:32 p1(a:32:32 p1(a):8:8-p2(a):8:8""");
    }

    @ParameterizedTest
    @MethodSource("layoutStrings")
    void refusesJustTheStringsThatLlvmRefuses(String text) {
        boolean accepted = catchThrowableOfType(LlvmkitException.class, () -> DataLayout.parse(text)) == null;
        String module = "target datalayout = \"" + text + "\"";
        assertThat(accepted)
                .isEqualTo(LlvmTools.pipe(module, "llvm-as", "-disable-output").succeeded());
    }

    private static List<IrType> sizedTypes() {
        List<IrType> scalars = new ArrayList<>(List.of(FloatType.values()));
        Stream.of(1, 8, 17, 32, 64, 65, 300).map(IntegerType::of).forEach(scalars::add);
        Stream.of(0, 1, 7).map(PointerType::of).forEach(scalars::add);
        List<IrType> types = new ArrayList<>(scalars);
        for (IrType scalar : scalars) {
            StructType packed = StructType.literal(List.of(I8, scalar), true);
            types.addAll(List.of(VectorType.fixed(3, scalar), VectorType.fixed(4, scalar), ArrayType.of(3, scalar)));
            types.addAll(
                    List.of(packed, StructType.of(I8, scalar, I8), StructType.of(packed, ArrayType.of(0, scalar))));
        }
        types.addAll(List.of(StructType.of(), TargetExtensionType.of("spirv.Event")));
        types.add(TargetExtensionType.of("spirv.Type", List.of(), List.of(1, 12, 32)));
        types.add(TargetExtensionType.of("llvm.test.vectorelement"));
        return types;
    }

    /** LLVM shows alignments by filling them in, and sizes and offsets by folding an address. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "e-i64:64-i128:128-f80:128",
                "E-p:32:32-p7:160:256:256:32-i8:8:32-f64:32:64-f80:32-v96:32-v128:64:128-a:0:32",
                "p:16:8-p1:24:16:32-i1:16-i16:8-i64:8-f16:8-a:32:128"
            })
    void sizesAlignmentsAndOffsetsAreLlvms(String text) {
        DataLayout layout = DataLayout.parse(text);
        var module = new StringBuilder("target datalayout = \"" + text + "\"\ndeclare void @use(...)\n");
        module.append("define void @f(ptr %p) {\n");
        List<Long> ours = new ArrayList<>();
        for (IrType type : sizedTypes()) {
            String name = "%v" + ours.size();
            module.append(name + " = alloca " + type + "\nstore " + type + " poison, ptr " + name + "\n");
            module.append(showOffset(type, "i32 1"));
            ours.addAll(List.of(layout.preferredAlignment(type), layout.abiAlignment(type), layout.allocSize(type)));
            if (type instanceof StructType struct && !struct.fields().isEmpty()) {
                module.append(showOffset(type, "i32 0, i32 1"));
                ours.add(layout.fieldOffset(struct, 1));
            }
        }
        String folded = LlvmTools.pipe(module + "ret void\n}", "opt", "-S", "-passes=sccp")
                .orFail()
                .stdout();
        var figures = Pattern.compile("(?:, align |@use\\(i64 )(\\d+)")
                .matcher(folded)
                .results();
        assertThat(ours)
                .isEqualTo(figures.map(found -> Long.valueOf(found.group(1))).toList());
    }

    private static String showOffset(IrType type, String indices) {
        String name = "%\"" + (type + indices).replace('"', '\'') + "\"";
        return name + " = ptrtoint ptr getelementptr (" + type + ", ptr null, " + indices + ") to i64\n"
                + "call void (...) @use(i64 " + name + ")\n";
    }

    @Test
    void bitAndStoreSizesLeaveOutPadding() {
        DataLayout layout = DataLayout.parse("f80:128");
        assertThat(layout.sizeInBits(VectorType.fixed(9, I1))).isEqualTo(9);
        assertThat(layout.storeSize(VectorType.fixed(9, I1))).isEqualTo(2);
        assertThat(layout.storeSize(FloatType.X86_FP80)).isEqualTo(10);
        assertThat(layout.sizeInBits(ArrayType.of(2, FloatType.X86_FP80))).isEqualTo(256);
        assertThat(layout.allocSize(VectorType.scalable(4, I16))).isEqualTo(8);
    }

    @Test
    void anOffsetLeadsToItsField() {
        StructLayout struct = DataLayout.parse("i64:64").structLayout(StructType.of(I8, I64, StructType.of(), I16));
        assertThat(Stream.of(0, 7, 8, 15, 16).map(struct::fieldAt)).containsExactly(0, 0, 1, 1, 3);
    }

    @Test
    void theDeepestSharedStructHasALayout() {
        IrType type = I64;
        for (int i = 0; i < IrType.MAX_DEPTH; i++) {
            type = i < 40 ? StructType.named("s" + i, type, type) : StructType.of(type);
        }
        assertThat(DataLayout.parse("").allocSize(type)).isEqualTo(8L << 40);
    }

    @Test
    void readsTheOtherSpecifications() {
        DataLayout layout = DataLayout.parse("E-p1(heap):64:64:64:32-pe2:32:32-ni:3-A5-P6-G7-n8:32-S128-Fn32");
        assertThat(layout.isBigEndian()).isTrue();
        assertThat(List.of(layout.pointerWidth(1), layout.indexWidth(1), layout.indexWidth(9)))
                .containsExactly(64, 32, 64);
        assertThat(Stream.of(0, 1, 2, 3, 4).filter(layout::isNonIntegral)).containsExactly(1, 2, 3);
        assertThat(Stream.of("A", "P", "G", "heap", "other")
                        .map(name -> layout.namedAddressSpace(name).orElse(-1)))
                .containsExactly(5, 6, 7, 1, -1);
        assertThat(layout.nativeWidths()).containsExactly(8, 32);
        assertThat(layout.stackAlignment()).hasValue(16);
        assertThat(Stream.of(1, 16).map(layout::functionPointerAlignment)).containsExactly(4L, 16L);
    }

    @Test
    void refusalsNameTheirCause() {
        assertThatThrownBy(() -> DataLayout.parse("e-i32:24")).hasMessageContainingAll("'i32:24'", "power of two");
        assertThatThrownBy(() -> DataLayout.parse("").allocSize(StructType.opaque("s")))
                .hasMessageContaining("'%s' has no size");
        assertThat(DataLayout.forTriple(Triple.parse("abacus-unknown-none"))).isEmpty();
    }
}
