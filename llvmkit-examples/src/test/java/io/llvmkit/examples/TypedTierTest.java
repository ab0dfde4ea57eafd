package io.llvmkit.examples;

import static io.llvmkit.ir.spec.IntPredicate.SLT;
import static io.llvmkit.ir.typed.Types.F16;
import static io.llvmkit.ir.typed.Types.F32;
import static io.llvmkit.ir.typed.Types.F64;
import static io.llvmkit.ir.typed.Types.I1;
import static io.llvmkit.ir.typed.Types.I16;
import static io.llvmkit.ir.typed.Types.I32;
import static io.llvmkit.ir.typed.Types.I64;
import static io.llvmkit.ir.typed.Types.I8;
import static io.llvmkit.ir.typed.Types.N2;
import static io.llvmkit.ir.typed.Types.N3;
import static io.llvmkit.ir.typed.Types.N4;
import static io.llvmkit.ir.typed.Types.VARARGS;
import static io.llvmkit.ir.typed.Types.VOID;
import static io.llvmkit.ir.typed.Types.array;
import static io.llvmkit.ir.typed.Types.arrayOf;
import static io.llvmkit.ir.typed.Types.bool;
import static io.llvmkit.ir.typed.Types.f64;
import static io.llvmkit.ir.typed.Types.floating;
import static io.llvmkit.ir.typed.Types.global;
import static io.llvmkit.ir.typed.Types.i32;
import static io.llvmkit.ir.typed.Types.i64;
import static io.llvmkit.ir.typed.Types.i8;
import static io.llvmkit.ir.typed.Types.intVector;
import static io.llvmkit.ir.typed.Types.integer;
import static io.llvmkit.ir.typed.Types.poison;
import static io.llvmkit.ir.typed.Types.ptr;
import static io.llvmkit.ir.typed.Types.returning;
import static io.llvmkit.ir.typed.Types.spread;
import static io.llvmkit.ir.typed.Types.vectorOf;
import static io.llvmkit.ir.typed.Types.zero;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.interpreter.Interpreter;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.target.Triple;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.typed.Field;
import io.llvmkit.ir.typed.Kinds.Below16;
import io.llvmkit.ir.typed.Kinds.Below32;
import io.llvmkit.ir.typed.Kinds.Int;
import io.llvmkit.ir.typed.StructToken;
import io.llvmkit.ir.typed.TypeToken;
import io.llvmkit.ir.typed.TypedBuilder;
import io.llvmkit.ir.typed.Types;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.support.LlvmkitException;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What the typed tier builds, and what it refuses at run time. */
class TypedTierTest {
    private interface Pair {}

    private interface I24 extends Int<I24, Below16>, Below32 {}

    private final IrModule m = IrModule.create("typed");
    private final StructToken.Builder<Pair> fields = StructToken.packed("Pair");
    private final Field<Pair, I8> first = fields.add("first", I8);
    private final Field<Pair, Types.Array<I32>> rest = fields.add("rest", array(2, I32));
    private final StructToken<Pair> pair = fields.build();

    @Test
    void eachOperationMakesItsOpcode() {
        var f = m.define("f", returning(VOID).taking(I32, F32, ptr(I8)), (b, x, y, p) -> {
            b.xor(b.or(b.and(b.ashr(b.lshr(b.shl(x, x), x), x), x), x), x);
            b.srem(b.urem(b.sdiv(b.udiv(b.mul(b.sub(b.add(x, x), x), x), x), x), x), x);
            b.fneg(b.frem(b.fdiv(b.fmul(b.fsub(b.fadd(y, y), y), y), y), y));
            b.uiToFp(b.sext(b.zext(b.trunc(x, I8), I16), I64), F32);
            b.siToFp(b.fpToSi(b.fpExt(b.fadd(b.fpTrunc(y, F16), floating(F16, 1)), F64), I8), F32);
            b.select(b.fcmp(FloatPredicate.OLT, y, y), b.freeze(b.not(b.neg(x))), b.fpToUi(b.bitCast(x, F32), I32));
            b.addrSpaceCast(b.intToPtr(b.ptrToInt(p, I64), ptr(I8)), ptr(I8, N3));
            return b.ret(VOID);
        });
        var opcodes = new StringJoiner(" ");
        f.value()
                .instructions()
                .forEach(instruction -> opcodes.add(instruction.opcode().keyword()));
        assertThat(opcodes)
                .hasToString("shl lshr ashr and or xor add sub mul udiv sdiv urem srem fadd fsub fmul fdiv frem fneg"
                        + " trunc zext sext uitofp fptrunc fadd fpext fptosi sitofp fcmp sub xor freeze bitcast fptoui select"
                        + " ptrtoint inttoptr addrspacecast ret");
    }

    @Test
    void eightArgumentsKeepTheirOrderThroughAPointer() {
        var signature = returning(I32).taking(I32, I32, I32, I32, I32, I32, I32, I32);
        var digits = m.define("digits", signature, (b, d1, d2, d3, d4, d5, d6, d7, d8) -> {
            var number = b.variable("number", i32(0));
            List.of(d1, d2, d3, d4, d5, d6, d7, d8).forEach(digit -> number.set(b.add(b.mul(number, i32(10)), digit)));
            return b.ret(number);
        });
        var slot = global(m, "slot", Linkage.INTERNAL, digits);
        m.define(
                "f",
                returning(I32).taking(),
                b -> b.ret(b.call(b.load(slot), i32(1), i32(2), i32(3), i32(4), i32(5), i32(6), i32(7), i32(8))));
        assertThat(run()).isEqualTo(12345678);
    }

    @Test
    void aStructIsSpreadAndGathered() {
        var inner = m.define("inner", returning(I32).taking(I1, pair.spread(), I32), (b, unused, p, last) -> {
            var copy = b.alloca(pair);
            b.store(b.with(b.gather(p), rest, b.with(b.get(p, rest), 0, last)), copy);
            var sum = b.add(b.load(b.element(b.field(copy, rest), i32(0))), b.get(b.get(p, rest), 1));
            return b.ret(b.add(sum, b.zext(b.get(p, first), I32)));
        });
        var outer = m.define(
                "outer", returning(I32).taking(pair.spread()), (b, p) -> b.ret(b.call(inner, bool(true), p, i32(100))));
        var start = global(m, "start", Linkage.INTERNAL, pair.of(i8(1), arrayOf(I32, i32(7), i32(20))));
        m.define("f", returning(I32).taking(), b -> b.ret(b.call(outer, spread(b.load(start)))));
        assertThat(inner.value().functionType()).hasToString("i32 (i1, i8, [2 x i32], i32)");
        assertThat(m.toString()).containsPattern("load i32, ptr %\\w+, align 1");
        assertThat(run()).isEqualTo(121);
    }

    @Test
    void lanesAndAWidthOfOnesOwn() {
        TypeToken<I24> odd = TypeToken.unchecked(IntegerType.of(24));
        var two = intVector(N2, I32);
        m.define("f", returning(I32).taking(I32), (b, x) -> {
            var lanes = b.insertElement(vectorOf(two, x, i32(0)), i32(-9), 1);
            var absolute = b.selectLanes(b.icmp(SLT, lanes, zero(two)), b.neg(lanes), lanes);
            var sum = b.add(b.extractElement(absolute, 0), b.extractElement(absolute, 1));
            return b.ret(b.zext(b.add(b.trunc(sum, odd), integer(odd, -20)), I32));
        });
        assertThat(run(-10)).isEqualTo(0xffffff);
    }

    @Test
    void bothSidesOfAnIfMayReturn() {
        m.define("f", returning(I32).taking(I32), (b, n) -> {
            var left = b.variable("left", n);
            b.whileLoop(() -> b.icmp(SLT, i32(2), left), loop -> left.set(b.sub(left, i32(3))));
            b.ifThenElse(b.isZero(left), () -> b.ret(i32(-1)), () -> b.ret(left));
            return b.unreachable();
        });
        assertThat(List.of(run(9), run(11))).containsExactly(-1, 2);
    }

    @Test
    void addressSpacesFollowTheTarget() {
        m.setTarget(Triple.parse("amdgcn-amd-amdhsa"));
        var total = global(m, "total", Linkage.INTERNAL, i32(0));
        m.define("f", returning(VOID).taking(ptr(pair, N3)), (b, shared) -> {
            var local = b.alloca(I32);
            b.store(b.load(b.elementIn(b.fieldIn(shared, rest), i64(1))), local);
            b.store(b.load(local), total);
            return b.ret(VOID);
        });
        assertThat(Verifier.check(m)).isEmpty();
        assertThat(m.toString())
                .contains(
                        "load i32, ptr addrspace(3)",
                        "addrspacecast ptr addrspace(5)",
                        "addrspacecast (ptr addrspace(1) @total to ptr)");
    }

    @Test
    void whatJavacCannotSeeThrowsAndLeavesNoFunction() {
        var four = intVector(N4, I32);
        Field<Pair, I8> stranger = StructToken.<Pair>named("Other").add("stranger", I8);
        assertRefused(b -> b.value(i32(1)).as(I64), "must have type 'i64', but has 'i32'");
        assertRefused(b -> b.add(i8(1), i8(256)), "256");
        assertRefused(b -> b.extractElement(poison(four), 4), "'<4 x i32>' has no element 4");
        assertRefused(b -> b.element(b.alloca(array(2, I8)), i32(3)), "has no element 'i32 3'");
        assertRefused(b -> b.store(arrayOf(I8, i8(1)), b.alloca(array(2, I8))), "must have type '[2 x i8]'");
        assertRefused(b -> b.shuffleVector(zero(four), zero(four), four, 0, 1), "but has '<2 x i32>'");
        assertRefused(b -> b.field(b.alloca(pair), stranger), "'stranger' is not a field of '%Pair'");
        assertRefused(b -> vectorOf(four, i32(1)), "needs 4 values, not 1");
        assertRefused(b -> pair.of(f64(1), i32(1)), "the field 'first' must have type 'i8'");
        assertRefused(b -> global(m, "g", Linkage.INTERNAL, b.alloca(I8)), "is not a constant");
        assertRefused(b -> returning(I32).taking(VARARGS, I32), "must be the last");
        assertRefused(b -> returning(I32).taking().handle(m, b.dynamic().function()), "must have type 'i32 ()'");
        assertRefused(b -> TypedBuilder.of(b.dynamic(), I32), "but has 'void'");
        assertRefused(b -> b.dynamic().addBlock("open"), "has no terminator");
    }

    private void assertRefused(Consumer<TypedBuilder<?>> code, String words) {
        assertThatThrownBy(() -> m.define("f", returning(VOID).taking(), b -> {
                    code.accept(b);
                    return b.ret(VOID);
                }))
                .isInstanceOf(LlvmkitException.class)
                .hasMessageContaining(words);
        assertThat(m.globals()).isEmpty();
    }

    private int run(Object... arguments) {
        return Interpreter.of(m).call("f", arguments).value().asInt();
    }
}
