package io.llvmkit.examples;

import static io.llvmkit.ir.typed.Types.I32;
import static io.llvmkit.ir.typed.Types.I8;
import static io.llvmkit.ir.typed.Types.i32;
import static io.llvmkit.ir.typed.Types.ptr;
import static io.llvmkit.ir.typed.Types.returning;

import io.llvmkit.ir.IrModule;

/** A string literal, and a call into the C library. */
public final class HelloWorld {
    private HelloWorld() {}

    /** Returns a program that greets. */
    public static IrModule build() {
        var m = IrModule.create("hello");
        var puts = m.declare("puts", returning(I32).taking(ptr(I8)));
        m.define("main", returning(I32).taking(), b -> {
            b.call(puts, b.cString("Hello, world!"));
            return b.ret(i32(0));
        });
        return m;
    }

    /** Prints the module. */
    public static void main(String[] arguments) {
        System.out.print(build());
    }
}
