package io.llvmkit.interpreter;

import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.LandingPadInst;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A decoded call.
 *
 * @param call null where Java makes the call
 * @param types the type of each argument, the variable ones included
 * @param registers every register of every argument, in order
 * @param result the first register of the result
 * @param next where to go on, or null to return to Java
 * @param pad where an {@code invoke} unwinds to
 */
@SuppressWarnings("ArrayRecordComponent") // Read at every call, and never compared.
record Site(
        @Nullable CallSite call,
        FunctionType type,
        List<IrType> types,
        int[] registers,
        int result,
        int resultWords,
        @Nullable Segment next,
        @Nullable Pad pad) {
    /**
     * A landing pad, as seen from one {@code invoke}.
     *
     * @param register the first register of its value
     */
    record Pad(LandingPadInst instruction, int register, Segment edge) {}

    List<GuestValue> arguments(long[] words, boolean[] poison) {
        List<GuestValue> arguments = new ArrayList<>(types.size());
        int done = 0;
        for (IrType argumentType : types) {
            GuestValue argument =
                    GuestValue.read(argumentType, words, poison, done < registers.length ? registers[done] : 0);
            arguments.add(argument);
            done += argument.words.length;
        }
        return arguments;
    }
}
