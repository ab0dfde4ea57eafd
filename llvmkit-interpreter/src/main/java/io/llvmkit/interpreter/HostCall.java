package io.llvmkit.interpreter;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.type.FunctionType;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One call of a {@link HostFunction}. */
public final class HostCall {
    final Machine machine;
    final FunctionType type;
    private final IrFunction function;
    private final List<GuestValue> arguments;

    HostCall(Machine machine, IrFunction function, FunctionType type, List<GuestValue> arguments) {
        this.machine = machine;
        this.function = function;
        this.type = type;
        this.arguments = Collections.unmodifiableList(arguments);
    }

    /** Returns the arguments, the variable ones included. */
    public List<GuestValue> arguments() {
        return arguments;
    }

    /** Returns an argument. If the program passed too few, the run ends as undefined behaviour. */
    public GuestValue argument(int index) {
        if (index >= arguments.size()) {
            throw Stop.undefined(
                    "call-mismatch",
                    Globals.nameOf(function) + " needs more arguments than the " + arguments.size()
                            + " that it is given");
        }
        return arguments.get(index);
    }

    /** Returns the program's memory. */
    public GuestMemory memory() {
        return machine.guestMemory;
    }

    /** Calls back the function at an address. If it does not return, neither does this method. */
    public GuestValue callBack(long address, @Nullable Object... values) {
        return machine.call(machine.routineAt(address), Arrays.asList(values));
    }

    /** Returns the exception to throw to end the program at once, with a status. */
    public RuntimeException exit(int status) {
        return new Escape(new Outcome.Exited(status));
    }

    /**
     * Returns the exception to throw to unwind the program.
     *
     * @param exception the pointer that landing pads receive
     * @param typeInfo the address that their {@code catch} clauses are matched against
     */
    public RuntimeException raise(long exception, long typeInfo) {
        return machine.exceptions.raise(exception, typeInfo, 0);
    }

    /** Returns an argument that is an address or a size. */
    long word(int index) {
        return argument(index).asUnsigned();
    }

    /** Returns the bytes of an argument that is a C string. */
    byte[] string(int index) {
        return memory().stringBytes(word(index), -1);
    }
}
