package io.llvmkit.interpreter;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.SpecialType;
import org.jspecify.annotations.Nullable;

/** A function as the machine calls it. Its body is decoded at the first call. */
final class Routine {
    /** What a frame costs beyond its registers. */
    private static final int FRAME_OVERHEAD = 80;

    final IrFunction function;
    final FunctionType type;
    final @Nullable HostFunction host;
    final Segment entry = new Segment();
    int parameterWords;

    private final Machine machine;
    private @Nullable Assembler code;
    private @Nullable Frame spare;
    private int frameBytes;

    Routine(Machine machine, IrFunction function, @Nullable HostFunction host) {
        this.machine = machine;
        this.function = function;
        this.type = function.functionType();
        this.host = host;
    }

    Frame takeFrame(Site site) {
        Frame frame = spare;
        if (frame == null) {
            return newFrame(site);
        }
        machine.memory.charge(frameBytes);
        spare = frame.caller == frame ? null : frame.caller;
        frame.site = site;
        return frame;
    }

    void giveBack(Frame frame) {
        machine.memory.charge(-frameBytes);
        frame.caller = spare == null ? frame : spare;
        spare = frame;
    }

    /** Refuses a call that does not pass what this function takes, or expects what it does not return. */
    void requireFit(Site site) {
        int fixed = type.parameters().size();
        boolean fits = host != null
                || function.isDeclaration()
                || (site.types().size() >= fixed
                        && site.types().subList(0, fixed).equals(type.parameters())
                        && (site.type().result() == SpecialType.VOID
                                || site.type().result().equals(type.result())));
        if (!fits) {
            throw Stop.undefined(
                    "call-mismatch",
                    Globals.nameOf(function) + " has the type " + type + ", but is called as " + site.type());
        }
    }

    private Frame newFrame(Site site) {
        if (code == null) {
            if (function.isDeclaration()) {
                throw Stop.unbound("the function " + Globals.nameOf(function));
            }
            parameterWords = type.parameters().stream().mapToInt(Words::count).sum();
            code = new FunctionDecoder(machine, function).decode(entry);
        }
        long[] words = code.newWords();
        frameBytes = FRAME_OVERHEAD + words.length * (Long.BYTES + 1);
        machine.memory.charge(frameBytes);
        return new Frame(this, site, words, code.newPoison());
    }
}
