package io.llvmkit.examples;

import static io.llvmkit.ir.typed.Types.I32;
import static io.llvmkit.ir.typed.Types.i32;
import static io.llvmkit.ir.typed.Types.returning;

import io.llvmkit.ir.IrModule;

/** The smallest function, and a call of it. */
public final class Add {
    private Add() {}

    /** Returns a program that prints 2 + 3. */
    public static IrModule build() {
        var m = IrModule.create("add");
        var add = m.define("add", returning(I32).taking(I32, I32), (b, x, y) -> b.ret(b.add(x, y)));
        m.define("main", returning(I32).taking(), b -> {
            Console.printf(b, "%d\n", b.call(add, i32(2), i32(3)));
            return b.ret(i32(0));
        });
        return m;
    }

    /** Prints the module. */
    public static void main(String[] arguments) {
        System.out.print(build());
    }
}
