package io.llvmkit.examples;

import static io.llvmkit.ir.spec.IntPredicate.SGT;
import static io.llvmkit.ir.typed.Types.I32;
import static io.llvmkit.ir.typed.Types.i32;
import static io.llvmkit.ir.typed.Types.returning;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IntegerType;
import java.util.List;

/** One function written three times: with variables, with block parameters, and by recursion. */
public final class Factorial {
    private Factorial() {}

    /** Returns a program that prints 10! by each. */
    public static IrModule build() {
        var m = IrModule.create("factorial");
        var signature = returning(I32).taking(I32);

        var looping = m.define("factorial", returning(I32).taking(I32), (b, n) -> {
            var acc = b.variable("acc", i32(1));
            var i = b.variable("i", n);
            b.loop(loop -> {
                loop.breakUnless(b.icmp(SGT, i.get(), i32(1)));
                acc.set(b.mul(acc.get(), i.get()));
                i.set(b.sub(i.get(), i32(1)));
            });
            return b.ret(acc.get());
        });

        var branching = signature.handle(m, withBlocks(m));

        var recursive = m.declare("factorial.recursive", signature);
        recursive.define((b, n) -> b.ret(b.choose(
                b.icmp(SGT, n, i32(1)), () -> b.mul(n, b.call(recursive, b.sub(n, i32(1)))), () -> i32(1))));

        m.define("main", returning(I32).taking(), b -> {
            for (var function : List.of(looping, branching, recursive)) {
                Console.printf(b, "%d\n", b.call(function, i32(10)));
            }
            return b.ret(i32(0));
        });
        return m;
    }

    /** The dynamic tier, where types are checked as each call runs. */
    private static IrFunction withBlocks(IrModule m) {
        IntegerType type = IntegerType.I32;
        try (var b = m.define(m.declare("factorial.blocks", FunctionType.of(type, type)))) {
            BasicBlock head = b.addBlock("head", type, type);
            BasicBlock body = b.addBlock("body");
            BasicBlock done = b.addBlock("done");
            Value i = b.named("i", b.parameter(head, 0));
            Value acc = b.named("acc", b.parameter(head, 1));
            b.br(head.with(b.argument(0), b.i32(1)));
            b.moveTo(head);
            b.condBr(b.icmp(SGT, i, b.i32(1)), body, done);
            b.moveTo(body);
            b.br(head.with(b.sub(i, b.i32(1)), b.mul(acc, i)));
            b.moveTo(done);
            b.ret(acc);
            return b.function();
        }
    }

    /** Prints the module. */
    public static void main(String[] arguments) {
        System.out.print(build());
    }
}
