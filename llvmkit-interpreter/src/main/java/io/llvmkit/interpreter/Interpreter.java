package io.llvmkit.interpreter;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.verify.VerifiedModule;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.support.LlvmkitException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the functions of a module, tracks poison, and stops at undefined behaviour. Globals and the heap last from one call
 * to the next. One thread may use an interpreter at a time, and the module must not change meanwhile.
 */
public final class Interpreter {
    private final VerifiedModule verified;
    private final Machine machine;
    private boolean constructed;

    private Interpreter(Builder options) {
        this.verified = options.module;
        this.machine = new Machine(verified.module(), options);
    }

    /** Returns an interpreter with the default settings. An invalid module is refused. */
    public static Interpreter of(IrModule module) {
        return builder(module).build();
    }

    /** Starts the settings for an interpreter. An invalid module is refused. */
    public static Builder builder(IrModule module) {
        return builder(Verifier.verify(module));
    }

    /** Starts the settings for an interpreter of a module that is known to be valid. */
    public static Builder builder(VerifiedModule module) {
        return new Builder(module);
    }

    /**
     * Calls the function with a name, which is written without {@code @}. Before the first call, the module's constructors
     * run. An argument that does not fit its parameter is refused.
     *
     * <ul>
     *   <li>An integer is a whole {@link Number}, a {@link Boolean}, a {@link Character} or an {@link io.llvmkit.support.number.ApInt}.
     *   <li>A float is a {@link Number} or an {@link io.llvmkit.support.number.ApFloat}.
     *   <li>A pointer is an address, null, or a {@link String}, which is copied to the heap.
     *   <li>A vector, an array or a struct is a {@link List} of its members.
     *   <li>Anything is a {@link GuestValue}, such as {@link GuestValue#poison poison}, or a {@link io.llvmkit.ir.Constant}.
     * </ul>
     */
    public Outcome call(String function, @Nullable Object... arguments) {
        return call(named(function), arguments);
    }

    /** Calls a function of the module, as {@link #call(String, Object...)} does. */
    public Outcome call(IrFunction function, @Nullable Object... arguments) {
        return run(() -> new Outcome.Returned(machine.call(routineOf(function), Arrays.asList(arguments))));
    }

    /**
     * Runs the program: constructors, {@code main}, and what is to run at exit. A return from {@code main} gives {@link
     * Outcome.Exited}.
     *
     * @param arguments the command line, starting with the name of the program
     */
    public Outcome runMain(List<String> arguments) {
        IrFunction main = named("main");
        return run(() -> {
            List<Object> passed = List.of(arguments.size(), vectorOf(arguments), vectorOf(List.of()));
            GuestValue result =
                    machine.call(routineOf(main), passed.subList(0, Math.min(passed.size(), main.argumentCount())));
            if (result.isPoison()) {
                throw Stop.poison("the result of @main");
            }
            machine.library.finish();
            return new Outcome.Exited(result.type() instanceof IntegerType ? (int) result.asUnsigned() : 0);
        });
    }

    /** Returns the program's memory. */
    public GuestMemory memory() {
        return machine.guestMemory;
    }

    /** Returns all that the program has written to standard output, unless {@link Builder#output} has led that elsewhere. */
    public String output() {
        return machine.library.stdio.kept(false);
    }

    /** As {@link #output()}, for standard error. */
    public String errorOutput() {
        return machine.library.stdio.kept(true);
    }

    /** Returns how many instructions the last call has run. */
    public long steps() {
        return machine.steps();
    }

    private Outcome run(Supplier<Outcome> body) {
        // Refuses a module that has changed.
        verified.module();
        if (!machine.isRunning()) {
            machine.refuel();
        }
        try {
            if (!constructed) {
                constructed = true;
                for (long constructor : machine.globals.listed("llvm.global_ctors")) {
                    machine.callPlain(constructor);
                }
            }
            return body.get();
        } catch (Stop stop) {
            return stop.toOutcome();
        } catch (Escape escape) {
            return escape.outcome;
        } finally {
            machine.library.stdio.flush();
        }
    }

    private IrFunction named(String name) {
        return verified.module()
                .function(name)
                .orElseThrow(() -> new LlvmkitException("unknown-global", "the module has no function @" + name));
    }

    private Routine routineOf(IrFunction function) {
        return machine.routineAt(machine.globals.valueOf(function).asLong());
    }

    /** Returns the address of an array of strings that ends in null. */
    private long vectorOf(List<String> strings) {
        long stride = machine.memory.pointerWidth / Byte.SIZE;
        long vector = memory().allocate((strings.size() + 1) * stride);
        for (int i = 0; i < strings.size(); i++) {
            memory().store(PointerType.PTR, vector + i * stride, strings.get(i));
        }
        return vector;
    }

    /** The settings of an interpreter. */
    public static final class Builder {
        final Map<String, HostFunction> bindings = new HashMap<>();
        long maxSteps = 1_000_000_000;
        long maxMemory = 1 << 30;
        int maxCallDepth = 1_000_000;
        InputStream input = InputStream.nullInputStream();

        @Nullable
        OutputStream output;

        @Nullable
        OutputStream errorOutput;

        private final VerifiedModule module;

        private Builder(VerifiedModule module) {
            this.module = module;
        }

        /** Lets Java stand for the function with a name, in the place of any definition and of the C library. */
        public Builder bind(String name, HostFunction function) {
            bindings.put(name, function);
            return this;
        }

        /** Limits the instructions that each call may run. The default is a billion. */
        public Builder maxSteps(long steps) {
            maxSteps = positive(steps, "steps");
            return this;
        }

        /** Limits the bytes of globals, heap, stack and kept output together. The default is 1 GiB. */
        public Builder maxMemory(long bytes) {
            maxMemory = positive(bytes, "memory");
            return this;
        }

        /** Limits how deep calls may nest. The default is a million. */
        public Builder maxCallDepth(int depth) {
            maxCallDepth = (int) positive(depth, "call depth");
            return this;
        }

        /** Gives the program a standard input. By default it is empty. */
        public Builder input(InputStream stream) {
            input = stream;
            return this;
        }

        /** Leads standard output to a stream, which is flushed after each call. By default the interpreter keeps it. */
        public Builder output(OutputStream stream) {
            output = stream;
            return this;
        }

        /** As {@link #output}, for standard error. */
        public Builder errorOutput(OutputStream stream) {
            errorOutput = stream;
            return this;
        }

        /** Returns a new interpreter, with memory of its own. A target whose pointers are not 32 or 64 bits is refused. */
        public Interpreter build() {
            return new Interpreter(this);
        }

        private static long positive(long limit, String what) {
            if (limit <= 0) {
                throw new IllegalArgumentException("the limit on " + what + " must be positive, not " + limit);
            }
            return limit;
        }
    }
}
