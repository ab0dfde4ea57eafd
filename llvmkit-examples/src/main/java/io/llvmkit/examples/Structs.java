package io.llvmkit.examples;

import static io.llvmkit.ir.typed.Types.I32;
import static io.llvmkit.ir.typed.Types.i32;
import static io.llvmkit.ir.typed.Types.lazyPtr;
import static io.llvmkit.ir.typed.Types.ptr;
import static io.llvmkit.ir.typed.Types.returning;
import static io.llvmkit.ir.typed.Types.zero;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.typed.Field;
import io.llvmkit.ir.typed.IrStruct;
import io.llvmkit.ir.typed.StructToken;
import io.llvmkit.ir.typed.Types.Ptr;
import io.llvmkit.ir.typed.Types.Struct;

/** A linked list. {@link IrStruct} would write the four constants from a record. */
public final class Structs {
    private interface Node {}

    private static final StructToken.Builder<Node> FIELDS = StructToken.named("Node");
    private static final Field<Node, I32> VALUE = FIELDS.add("value", I32);
    private static final Field<Node, Ptr<Struct<Node>>> NEXT = FIELDS.add("next", lazyPtr(() -> Structs.NODE));
    private static final StructToken<Node> NODE = FIELDS.build();

    private Structs() {}

    /** Returns a program that prints the sum of the list 1, 20, 300. */
    public static IrModule build() {
        var m = IrModule.create("structs");
        var sum = m.define("sum", returning(I32).taking(ptr(NODE)), (b, first) -> {
            var total = b.variable("total", i32(0));
            var node = b.variable("node", first);
            b.loop(loop -> {
                loop.breakIf(b.isZero(node));
                total.set(b.add(total, b.load(b.field(node, VALUE))));
                node.set(b.load(b.field(node, NEXT)));
            });
            return b.ret(total);
        });
        m.define("main", returning(I32).taking(), b -> {
            var list = zero(ptr(NODE));
            for (int value : new int[] {300, 20, 1}) {
                var node = b.alloca(NODE);
                b.store(NODE.of(i32(value), list), node);
                list = node;
            }
            Console.printf(b, "%d\n", b.call(sum, list));
            return b.ret(i32(0));
        });
        return m;
    }

    /** Prints the module. */
    public static void main(String[] arguments) {
        System.out.print(build());
    }
}
