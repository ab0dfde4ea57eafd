package io.llvmkit.examples;

import static io.llvmkit.ir.spec.AtomicOrdering.MONOTONIC;
import static io.llvmkit.ir.spec.AtomicOrdering.SEQUENTIALLY_CONSISTENT;
import static io.llvmkit.ir.typed.Types.I32;
import static io.llvmkit.ir.typed.Types.VOID;
import static io.llvmkit.ir.typed.Types.global;
import static io.llvmkit.ir.typed.Types.i32;
import static io.llvmkit.ir.typed.Types.returning;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.MemoryOptions;
import io.llvmkit.ir.spec.AtomicOperation;
import io.llvmkit.ir.spec.Linkage;

/** A counter that threads could share. */
public final class AtomicCounter {
    private AtomicCounter() {}

    /** Returns a program that counts to 21, doubles that, and prints it. */
    public static IrModule build() {
        var m = IrModule.create("counter");
        var counter = global(m, "counter", Linkage.INTERNAL, i32(0));
        var increment = m.define(
                "increment",
                returning(I32).taking(),
                b -> b.ret(b.atomicRmw(AtomicOperation.ADD, counter, i32(1), SEQUENTIALLY_CONSISTENT)));

        // No instruction multiplies atomically, so this tries until nobody has come between.
        var multiply = m.define("multiply", returning(VOID).taking(I32), (b, factor) -> {
            var seen = b.variable("seen", b.load(counter, MemoryOptions.atomic(MONOTONIC)));
            b.loop(loop -> {
                var exchange = b.cmpXchg(counter, seen, b.mul(seen, factor), SEQUENTIALLY_CONSISTENT, MONOTONIC);
                loop.breakIf(exchange.succeeded());
                seen.set(exchange.previous());
            });
            return b.ret(VOID);
        });

        m.define("main", returning(I32).taking(), b -> {
            b.forRange(i32(0), i32(21), (i, loop) -> b.call(increment));
            b.call(multiply, i32(2));
            Console.printf(b, "%d\n", b.load(counter, MemoryOptions.atomic(SEQUENTIALLY_CONSISTENT)));
            return b.ret(i32(0));
        });
        return m;
    }

    /** Prints the module. */
    public static void main(String[] arguments) {
        System.out.print(build());
    }
}
