package io.llvmkit.examples;

import static io.llvmkit.ir.typed.Types.F32;
import static io.llvmkit.ir.typed.Types.F64;
import static io.llvmkit.ir.typed.Types.I32;
import static io.llvmkit.ir.typed.Types.N4;
import static io.llvmkit.ir.typed.Types.arrayOf;
import static io.llvmkit.ir.typed.Types.f32;
import static io.llvmkit.ir.typed.Types.floatVector;
import static io.llvmkit.ir.typed.Types.global;
import static io.llvmkit.ir.typed.Types.i32;
import static io.llvmkit.ir.typed.Types.returning;
import static io.llvmkit.ir.typed.Types.vectorOf;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.spec.Linkage;

/** A dot product of vectors, and a loop over a global array. */
public final class VectorsAndArrays {
    private VectorsAndArrays() {}

    /** Returns a program that prints (1, 2, 3, 4) times each of 2, 3 and 5 in every lane. */
    public static IrModule build() {
        var m = IrModule.create("vectors");
        var float4 = floatVector(N4, F32);
        var primes = global(m, "primes", Linkage.INTERNAL, arrayOf(I32, i32(2), i32(3), i32(5)));
        var dot = m.define("dot", returning(F32).taking(float4, float4), (b, left, right) -> {
            var products = b.fmul(left, right);
            var pairs = b.fadd(products, b.shuffleVector(products, products, float4, 2, 3, 0, 1));
            return b.ret(b.fadd(b.extractElement(pairs, 0), b.extractElement(pairs, 1)));
        });
        m.define("main", returning(I32).taking(), b -> {
            var ramp = vectorOf(float4, f32(1), f32(2), f32(3), f32(4));
            b.forRange(i32(0), i32(3), (i, loop) -> {
                var scale = b.siToFp(b.load(b.element(primes, i)), F32);
                Console.printf(b, "%.1f\n", b.fpExt(b.call(dot, ramp, b.splat(float4, scale)), F64));
            });
            return b.ret(i32(0));
        });
        return m;
    }

    /** Prints the module. */
    public static void main(String[] arguments) {
        System.out.print(build());
    }
}
