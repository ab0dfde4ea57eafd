package io.llvmkit.examples.kaleidoscope;

import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.debug.DebugInfoBuilder;
import io.llvmkit.ir.debug.DiSubprogram;
import io.llvmkit.ir.debug.DiType;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.support.LlvmkitException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Turns a program into a module: its functions, a {@code main}, and the two output functions of the tutorial. */
public final class KaleidoscopeCompiler {
    final DebugInfoBuilder debug;
    final DiType number;
    /** By their names in the source. */
    final Map<String, IrFunction> functions = new HashMap<>();

    private final IrModule module;
    private final IrFunction printf;
    private final IrFunction main;
    private final Map<String, GlobalVariable> formats = new HashMap<>();

    private KaleidoscopeCompiler(String name) {
        module = IrModule.create(name);
        debug = DebugInfoBuilder.open(
                module, "DW_LANG_C", name, Path.of("").toAbsolutePath().toString(), "llvmkit Kaleidoscope");
        number = debug.floatType("double", 64);
        printf = module.declare("printf", FunctionType.of(IntegerType.I32, List.of(PointerType.PTR), true));
        main = module.declare("main", FunctionType.of(IntegerType.I32));
    }

    /** Returns the module for a source file, or throws an {@link LlvmkitException} with the place of its first error. */
    public static IrModule compile(String name, byte[] source) {
        return new KaleidoscopeCompiler(name).compile(new Parser(new Lexer(name, source)).program());
    }

    private IrModule compile(List<Syntax.Item> items) {
        int line = items.stream()
                .flatMap(item -> item instanceof Syntax.Expression top
                        ? Stream.of(top.at().line())
                        : Stream.empty())
                .findFirst()
                .orElse(1);
        DiSubprogram scope =
                debug.subprogram(main, debug.unit(), "main", line, debug.functionType(debug.signedType("int", 32)));
        // The builder of main stays open while the functions between its expressions are built.
        FunctionBuilder b = module.define(main);
        var code = new FunctionCompiler(this, b, scope);
        for (Syntax.Item item : items) {
            if (item instanceof Syntax.Definition definition) {
                define(definition);
            } else if (item instanceof Syntax.Expression expression) {
                Value value = code.compile(expression);
                code.at(expression.at());
                print(b, "%f\n", value);
            }
        }
        b.ret(b.i32(0));
        b.close();
        provide("printd", out -> print(out, "%f\n", out.argument(0)));
        provide("putchard", out -> print(out, "%c", out.fpToSi(out.argument(0), IntegerType.I32)));
        debug.close();
        return module;
    }

    private void define(Syntax.Definition definition) {
        IrFunction function = declare(definition);
        Syntax.Expression body = definition.body();
        if (body == null) {
            return;
        }
        if (!function.isDeclaration()) {
            throw definition
                    .at()
                    .error("'" + definition.name() + "' is already defined on line "
                            + DiSubprogram.of(function).orElseThrow().line());
        }
        // Internal, so that a function which is named like one of the C library does not take its place.
        module.setLinkage(function, Linkage.INTERNAL);
        DiType type = debug.functionType(number, Collections.nCopies(function.argumentCount(), number));
        DiSubprogram scope = debug.subprogram(
                function, debug.unit(), definition.name(), definition.at().line(), type);
        FunctionBuilder b = module.define(function);
        var code = new FunctionCompiler(this, b, scope);
        code.receive(definition.parameters());
        b.ret(code.compile(body));
        b.close();
    }

    private IrFunction declare(Syntax.Definition definition) {
        String name = definition.name();
        int arity = definition.parameters().size();
        boolean taken = name.equals(main.name()) || name.equals(printf.name());
        if (taken && definition.body() == null) {
            throw definition.at().error("'" + name + "' cannot be extern, since it does not work on doubles");
        }
        IrFunction function = functions.computeIfAbsent(
                name,
                key -> module.declare(
                        taken ? name + ".user" : name,
                        FunctionType.of(FloatType.DOUBLE, Collections.nCopies(arity, FloatType.DOUBLE), false)));
        if (function.argumentCount() != arity) {
            throw definition
                    .at()
                    .error("'" + name + "' has " + arity + " parameters here, but had " + function.argumentCount()
                            + " before");
        }
        return function;
    }

    /** Gives a body to an {@code extern} of one parameter that the C library lacks. */
    private void provide(String name, Consumer<FunctionBuilder> effect) {
        IrFunction function = functions.get(name);
        if (function != null && function.isDeclaration() && function.argumentCount() == 1) {
            try (FunctionBuilder b = module.define(function)) {
                effect.accept(b);
                b.ret(b.f64(0));
            }
        }
    }

    private void print(FunctionBuilder b, String format, Value value) {
        b.call(printf, formats.computeIfAbsent(format, b::cString), value);
    }
}
