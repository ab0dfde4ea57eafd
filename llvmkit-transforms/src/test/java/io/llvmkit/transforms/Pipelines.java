package io.llvmkit.transforms;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.pass.PassRegistry;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.verify.Verifier;

/** Runs pipelines on text, for the tests of passes. */
public final class Pipelines {
    private Pipelines() {}

    /** Returns the module that a pipeline makes of a text. It is verified before and after. */
    public static IrModule run(String pipeline, String text) {
        IrModule module = Transform.of(PassRegistry.load().parse(pipeline)).run(Verifier.verify(parse(text)));
        return Verifier.verify(module).module();
    }

    /** Returns the text of what {@link #run} gives, to be compared with the {@link #normalised} text that is expected. */
    public static String print(String pipeline, String text) {
        return run(pipeline, text).toString();
    }

    /** Returns a text as the printer lays it out. */
    public static String normalised(String text) {
        return parse(text).toString();
    }

    private static IrModule parse(String text) {
        return AsmParser.parse("<stdin>", text);
    }
}
