package io.llvmkit.ir.intrinsic;

import static io.llvmkit.ir.type.FloatType.DOUBLE;
import static io.llvmkit.ir.type.IntegerType.I1;
import static io.llvmkit.ir.type.IntegerType.I32;
import static io.llvmkit.ir.type.IntegerType.I64;
import static io.llvmkit.ir.type.PointerType.PTR;
import static io.llvmkit.ir.type.SpecialType.VOID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.ir.intrinsic.SignatureMatch.Mismatch;
import io.llvmkit.ir.intrinsic.SignatureMatch.Part;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.testing.Guides;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntrinsicTest {
    private static final Intrinsic ABS = Intrinsic.named("llvm.abs");

    @Test
    void everyIntrinsicIsFoundByItsName() {
        assertThat(Intrinsic.all()).hasSize(16_123);
        for (Intrinsic intrinsic : Intrinsic.all()) {
            assertThat(Intrinsic.named(intrinsic.name())).isSameAs(intrinsic);
            assertThat(intrinsic.isOverloaded()).as(intrinsic.name()).isEqualTo(intrinsic.overloadCount() > 0);
            if (intrinsic.isOverloaded())
                assertThat(Intrinsic.lookup(intrinsic + ".v3i77")).containsSame(intrinsic);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "llvm", "llvm.", "llvm..", "abs", "llvm.trap.i32", "llvm.x86", "llvm.generic.abs", "llvm.é"})
    void otherNamesAreNotIntrinsics(String name) {
        assertThat(Intrinsic.lookup(name)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"llvm.memcyp", "memcpy", "llvm.memcpy.p0.p0.i64"})
    void aNearMissGetsASuggestion(String name) {
        assertThatThrownBy(() -> Intrinsic.named(name))
                .isInstanceOf(LlvmkitException.class)
                .hasMessageContaining("did you mean 'llvm.memcpy'?");
    }

    @Test
    void theExampleOfTheManualHolds() throws IOException {
        Intrinsic abs = Intrinsic.named("llvm.abs");
        List<IrType> overloads = abs.inferOverloads(List.of(I64, I1));
        FunctionType type = abs.functionType(overloads); // i64 (i64, i1)
        String name = abs.mangledName(overloads).text(); // llvm.abs.i64
        boolean found = Intrinsic.lookup(name).orElseThrow() == abs; // true
        SignatureMatch match = abs.match(FunctionType.of(I32, I64, I1)); // a Mismatch at parameter 0

        assertThat(type).hasToString("i64 (i64, i1)");
        assertThat(name).isEqualTo("llvm.abs.i64");
        assertThat(found).isTrue();
        assertThat(((Mismatch) match).parameter()).isZero();
        Guides.assertExamplesAreIn(getClass(), "intrinsics.md");
    }

    @Test
    void plainFactsFollowTheLanguageReference() {
        assertThat(ABS.target()).isEmpty();
        assertThat(Intrinsic.named("llvm.x86.rdtsc").target()).contains("x86");
        assertThat(ABS.memoryEffects()).isEqualTo(MemoryEffects.NONE);
        assertThat(Intrinsic.named("llvm.stacksave").memoryEffects()).isEqualTo(MemoryEffects.UNKNOWN);
        assertThat(Intrinsic.named("llvm.maxnum").isCommutative()).isTrue();
        assertThat(ABS.isCommutative()).isFalse();
        assertThat(Intrinsic.named("llvm.experimental.stackmap").parameterAttributes(9))
                .isEmpty();
    }

    @Test
    void aMismatchSaysWhereAndWhy() {
        assertThat(ABS.match(FunctionType.of(DOUBLE, DOUBLE, I1)))
                .isEqualTo(new Mismatch(
                        Part.RESULT,
                        -1,
                        "the result of 'llvm.abs' must be an integer or a vector of integers, but is 'double'"));
        assertThat(ABS.match(FunctionType.of(I32, I64, I1)))
                .isEqualTo(new Mismatch(Part.PARAMETER, 0, "parameter 1 of 'llvm.abs' must be 'i32', but is 'i64'"));
        assertThat(ABS.match(FunctionType.of(I32, I32)))
                .isEqualTo(new Mismatch(Part.PARAMETER_COUNT, -1, "'llvm.abs' takes 2 parameters, not 1"));
        assertThat(ABS.match(FunctionType.of(I32, List.of(I32, I1), true)))
                .isEqualTo(new Mismatch(Part.VARARGS, -1, "the parameters of 'llvm.abs' cannot end in '...'"));
    }

    @Test
    void severalResultsNeedALiteralStructThatIsNotPacked() {
        Intrinsic add = Intrinsic.named("llvm.sadd.with.overflow");
        assertThat(add.functionType(List.of(I32))).isEqualTo(FunctionType.of(StructType.of(I32, I1), I32, I32));
        for (StructType result : List.of(StructType.named("pair", I32, I1), StructType.literal(List.of(I32, I1), true)))
            assertThat(add.match(FunctionType.of(result, I32, I32))).isInstanceOf(Mismatch.class);
    }

    @Test
    void overloadsAreInferredFromArguments() {
        var vector = VectorType.fixed(4, I32);
        assertThat(ABS.inferOverloads(List.of(I64, I1))).containsExactly(I64);
        assertThat(Intrinsic.named("llvm.vector.reduce.add").inferOverloads(List.of(vector)))
                .containsExactly(vector);
        assertThat(Intrinsic.named("llvm.umul.with.overflow").inferOverloads(List.of(I64, I64)))
                .containsExactly(I64);
        assertThat(Intrinsic.named("llvm.experimental.stackmap").inferOverloads(List.of(I64, I32, PTR)))
                .isEmpty();

        Intrinsic round = Intrinsic.named("llvm.lround");
        assertThat(round.inferOverloads(I64, List.of(DOUBLE))).containsExactly(I64, DOUBLE);
        assertThatThrownBy(() -> round.inferOverloads(List.of(DOUBLE))).hasMessageContaining("give the result type");
        assertThatThrownBy(() -> ABS.inferOverloads(List.of(I64, I64))).hasMessageContaining("parameter 2");
        assertThatThrownBy(() -> ABS.inferOverloads(List.of())).hasMessageContaining("takes 2 parameters, not 0");
    }

    @Test
    void overloadsThatDoNotFitAreRefused() {
        assertThatThrownBy(() -> ABS.functionType(List.of())).hasMessageContaining("takes 1 overload type, not 0");
        assertThatThrownBy(() -> ABS.mangledName(List.of(I32, I32))).hasMessageContaining("not 2");
        assertThatThrownBy(() -> ABS.functionType(List.of(VOID))).isInstanceOf(LlvmkitException.class);
        assertThatThrownBy(() -> Intrinsic.named("llvm.vector.reduce.add").functionType(List.of(I32)))
                .hasMessageContaining("the element type of the vector 'i32', and there is no such type");
    }

    @Test
    void aStructWithoutANameNeedsANumber() {
        Intrinsic intrinsic = Intrinsic.named("llvm.is.constant");
        assertThat(intrinsic.mangledName(List.of(StructType.unnamed(List.of(I32), false))))
                .isEqualTo(new MangledName("llvm.is.constant.s_s", true));
        assertThat(intrinsic.mangledName(List.of(StructType.of(I32))).needsNumber())
                .isFalse();
    }
}
