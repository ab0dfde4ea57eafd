package io.llvmkit.ir;

import static io.llvmkit.ir.type.IntegerType.I32;
import static io.llvmkit.ir.type.IntegerType.I64;
import static io.llvmkit.ir.type.IntegerType.I8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.SpecialType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.number.ApInt;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Constants, metadata and attributes, against their spelling in the language reference. */
class FactoriesTest {
    private final IrModule module = IrModule.create("factories");
    private final Constants constants = module.constants();
    private final MetadataFactory metadata = module.metadata();

    @Test
    void anIntegerMustFitAsSignedOrUnsigned() {
        assertThat(constants.i8(255)).isEqualTo(constants.i8(-1)).hasToString("i8 -1");
        assertThat(constants.i8(-128).unsignedValue()).isEqualTo(128);
        assertThat(constants.integer(IntegerType.I1, 1)).isEqualTo(constants.bool(true));
        assertThat(constants.integer(IntegerType.I128, BigInteger.ONE.shiftLeft(127)))
                .matches(wide -> wide.value().isSignedMin() && !wide.fitsLong());
        assertThatThrownBy(() -> constants.i8(256)).hasMessageContaining("256 does not fit in 'i8'");
        assertThatThrownBy(() -> constants.i8(-129)).hasMessageContaining("-129 does not fit");
        assertThatThrownBy(() -> constants.integer(I64, BigInteger.ONE.shiftLeft(64)))
                .hasMessageContaining("does not fit");
        assertThatThrownBy(() -> constants.floating(FloatType.HALF, 1e6))
                .hasMessageContaining("does not fit in 'half'");
    }

    @Test
    void aggregatesTakeTheirSimplestForm() {
        IntConstant one = constants.i32(1);
        assertThat(constants.vector(List.of(one, one)))
                .isInstanceOf(SplatConstant.class)
                .hasToString("<2 x i32> splat (i32 1)")
                .matches(Constant::isOne);
        assertThat(constants.array(I32, List.of(constants.i32(0)))).hasToString("[1 x i32] zeroinitializer");
        assertThat(constants.array(I8, List.of(constants.i8(104), constants.i8(0))))
                .isEqualTo(constants.cString("h"));
        assertThat(((BytesConstant) constants.cString("hé")).cString()).contains("hé");
        assertThat(constants.struct(one, constants.nullPointer())).hasToString("{ i32, ptr } { i32 1, ptr null }");
        assertThat(constants.allOnes(VectorType.scalable(2, I8)).intOrSplat()).contains(ApInt.allOnes(8));
        assertThatThrownBy(() -> constants.array(I64, List.of(one)))
                .hasMessageContaining("must have type 'i64', but has 'i32'");
        assertThatThrownBy(() -> constants.struct(StructType.of(I32, I32), one))
                .hasMessageContaining("2 members, not 1");
        assertThatThrownBy(() -> constants.undef(SpecialType.VOID)).hasMessageContaining("no constants of type 'void'");
        assertThatThrownBy(() -> IrModule.create("other").constants().struct(one))
                .hasMessageContaining("foreign-handle");
    }

    @Test
    void expressionsAndAssemblyAreChecked() {
        GlobalVariable table = module.declareVariable("table", ArrayType.of(4, I32));
        var address =
                (ConstantExpression) constants.gep(I32, table, List.of(constants.i64(2)), InstructionFlag.INBOUNDS);
        assertThat(address).hasToString("ptr getelementptr inbounds (i32, ptr @table, i64 2)");
        assertThat(address.operands()).containsExactly(table, constants.i64(2));
        assertThat(constants.binary(Opcode.ADD, constants.i8(200), constants.i8(72)))
                .isEqualTo(constants.i8(16));
        Constant number = constants.cast(Opcode.PTRTOINT, table, I64);
        assertThatThrownBy(() -> constants.binary(Opcode.MUL, number, number)).hasMessageContaining("does not fold");
        assertThatThrownBy(() -> constants.binary(Opcode.XOR, number, number, InstructionFlag.NSW))
                .hasMessageContaining("'xor' cannot have the flag 'nsw'");
        assertThat(constants.inlineAsm(
                        FunctionType.of(I32), "nop", "=r", InlineAsm.Flag.SIDE_EFFECT, InlineAsm.Flag.UNWIND))
                .hasToString("ptr asm sideeffect unwind \"nop\", \"=r\"");
        assertThatThrownBy(() -> constants.inlineAsm(FunctionType.of(I32), "nop", "r"))
                .isInstanceOf(LlvmkitException.class);
    }

    @Test
    void nodesAreUniquedUnlessDistinct() {
        assertThat(metadata.tuple(metadata.string("a"), null)).isEqualTo(metadata.tuple(metadata.string("a"), null));
        assertThat(metadata.distinctTuple()).isNotEqualTo(metadata.distinctTuple());
        MetadataNode loop = metadata.selfReferringTuple(metadata.tuple());
        assertThat(loop.elements()).containsExactly(loop, metadata.tuple());
        assertThat(loop.isDistinct()).isTrue();
    }

    @Test
    void fieldsAreSetAndReadByName() {
        MetadataNode type = metadata.node(NodeKind.DI_BASIC_TYPE)
                .set("name", "int")
                .set("size", 32)
                .set("encoding", "DW_ATE_signed")
                .set("flags", "DIFlagArtificial | DIFlagBigEndian")
                .build();
        module.addNamedMetadata("types", type);
        assertThat(type)
                .hasToString(
                        "!0 = !DIBasicType(name: \"int\", size: 32, encoding: DW_ATE_signed, flags: DIFlagArtificial | DIFlagBigEndian)");
        assertThat(List.of(type.number("size"), type.number("encoding"), type.number("tag")))
                .containsExactly(32L, 5L, 0x24L);
        assertThat(type.toBuilder().build()).isEqualTo(type);
        assertThat(type.toBuilder().set("name", "long").build().string("name")).isEqualTo("long");
        assertThatThrownBy(() -> metadata.node(NodeKind.DI_LOCATION).build())
                .hasMessageContaining("needs the field 'scope'");
        assertThatThrownBy(() -> metadata.location(1, 65536, type)).hasMessageContaining("from 0 to 65535, not 65536");
        assertThatThrownBy(() -> type.toBuilder().set("name", 3)).hasMessageContaining("cannot hold a number");
        assertThatThrownBy(type::elements).hasMessageContaining("needs a tuple");
    }

    @Test
    void attributesAreOrderedValuesThatSurviveAModule() {
        AttributeSet set = AttributeSet.of(
                Attribute.of("b", "1"),
                Attribute.align(4),
                Attribute.of(AttributeKind.NONNULL),
                Attribute.of("a", ""),
                Attribute.align(8));
        assertThat(set).hasToString("nonnull align 8 \"a\" \"b\"=\"1\"");
        AttributeList list = AttributeList.EMPTY
                .plusFunction(Attribute.memory(MemoryEffects.NONE))
                .plusResult(Attribute.range(ApInt.of(8, 1), ApInt.of(8, 5)))
                .withParameter(0, set.without("a").without("b").with(Attribute.of(AttributeKind.BYVAL, I64)));
        IrFunction function = module.declare("f", FunctionType.of(I8, PointerType.PTR));
        module.setAttributes(function, list);
        assertThat(function.attributes()).isEqualTo(list);
        assertThat(module.toString())
                .contains("declare range(i8 1, 5) i8 @f(ptr nonnull byval(i64) align 8) #0", "#0 = { memory(none) }");
        assertThatThrownBy(() -> list.withFunction(set)).hasMessageContaining("'nonnull' cannot be on a function");
        assertThatThrownBy(() -> module.setAttributes(function, list.withParameter(1, set)))
                .hasMessageContaining("attribute-position");
        assertThatThrownBy(() -> Attribute.align(3)).hasMessageContaining("power of two");
    }

    @Test
    void manyThreadsGetOneDeclarationOfAnIntrinsic() {
        Intrinsic count = Intrinsic.named("llvm.ctpop");
        List<IrFunction> declared = Collections.nCopies(64, I32).parallelStream()
                .map(type -> module.declareIntrinsic(count, List.of(type)))
                .distinct()
                .toList();
        assertThat(module.functions()).hasSize(1).isEqualTo(declared);
        assertThat(declared.get(0).name()).isEqualTo("llvm.ctpop.i32");
        assertThat(declared.get(0).intrinsic()).contains(count);
        assertThat(declared.get(0).memoryEffects()).isEqualTo(MemoryEffects.NONE);
    }
}
