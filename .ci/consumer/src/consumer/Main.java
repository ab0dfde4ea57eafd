package consumer;

import static io.llvmkit.ir.typed.Types.I32;
import static io.llvmkit.ir.typed.Types.returning;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.bitcode.BitcodeReader;
import io.llvmkit.bitcode.BitcodeWriter;
import io.llvmkit.interpreter.Interpreter;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.pass.PassRegistry;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.typed.IrStruct;
import io.llvmkit.ir.verify.Verifier;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;

/** Goes through every published library: their exports, resources and services, and the annotation processor. */
final class Main {
    @IrStruct
    record Point(int x, int y) {}

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        IrModule module = AsmParser.parse(Path.of("ones.ll"));
        module.define(
                "sum",
                returning(I32).taking(Main_PointIr.STRUCT.spread()),
                (b, point) -> b.ret(b.add(b.get(point, Main_PointIr.X), b.get(point, Main_PointIr.Y))));
        Transform.of(PassRegistry.load().parse("default<O1>")).run(Verifier.verify(module));

        var bitcode = new ByteArrayOutputStream();
        BitcodeWriter.write(module, bitcode);
        Interpreter interpreter = Interpreter.of(BitcodeReader.read(bitcode.toByteArray()));
        int sum = interpreter.call("sum", 3, 4).value().asInt();
        int ones = interpreter.call("ones", 255).value().asInt();
        System.out.println(sum + " " + ones + " " + IrModule.class.getModule().getName());
    }
}
