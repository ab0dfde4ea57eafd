package io.llvmkit.interpreter;

import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.LlvmkitException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs decoded code. The guest's calls are frames on the heap, so they use none of the JVM's stack. */
final class Machine {
    /** How often Java and the guest may call each other in turn, which does use the JVM's stack. */
    private static final int MAX_NESTING = 64;

    private static final int MAX_STACK_ENTRIES = 1000;

    /** For a module that names no target: that of the common 64-bit machines. */
    private static final String FALLBACK_LAYOUT = "e-i64:64-i128:128-f80:128";

    final IrModule module;
    final Memory memory;
    final Transfers transfers;
    final GuestMemory guestMemory;
    final Globals globals;
    final VarArgs varArgs;
    final Exceptions exceptions;
    final Library library;

    private final long maxSteps;
    private final int maxDepth;
    private @Nullable Frame frame;
    private @Nullable Site hostSite;
    private int depth;
    private int nesting;
    private long fuel;

    Machine(IrModule module, Interpreter.Builder options) {
        this.module = module;
        this.maxSteps = options.maxSteps;
        this.maxDepth = options.maxCallDepth;
        this.fuel = maxSteps;
        this.memory =
                new Memory(module.dataLayout().orElseGet(() -> DataLayout.parse(FALLBACK_LAYOUT)), options.maxMemory);
        this.transfers = new Transfers(memory);
        this.guestMemory = new GuestMemory(this, memory);
        this.varArgs = new VarArgs(module, memory, transfers);
        this.exceptions = new Exceptions(this);
        this.library = new Library(this, new Stdio(options, memory));
        this.globals = new Globals(this, Map.copyOf(options.bindings));
    }

    boolean isRunning() {
        return nesting > 0;
    }

    void refuel() {
        fuel = maxSteps;
    }

    long steps() {
        return maxSteps - fuel;
    }

    Frame frame() {
        return Objects.requireNonNull(frame);
    }

    Routine routineAt(long address) {
        Allocation object = memory.near(address);
        if (object.routine == null || object.base != address) {
            throw Stop.undefined(
                    "invalid-callee",
                    "a call of "
                            + (address == 0 ? "a null pointer" : Memory.hex(address) + ", which is not a function"));
        }
        return object.routine;
    }

    /** Calls a constructor, a destructor or a resolver. Some systems pass these arguments, which we cannot know. */
    GuestValue callPlain(long address) {
        Routine routine = routineAt(address);
        if (!routine.type.parameters().isEmpty()) {
            throw Stop.unsupported("parameters on " + Globals.nameOf(routine.function) + ", which the system calls");
        }
        return call(routine, List.of());
    }

    /** Calls a function from Java. Whatever else than a return ends it is thrown. */
    GuestValue call(Routine routine, List<? extends @Nullable Object> arguments) {
        if (nesting == MAX_NESTING) {
            throw Stop.limit(
                    "call-depth-limit", "calls between the program and Java nest more than " + MAX_NESTING + " deep");
        }
        Frame below = frame;
        Site belowSite = hostSite;
        int height = memory.stackHeight();
        Frame base = frameOfJava(routine, arguments);
        Site site = base.site;
        // The frame is never returned from, so its site is free to show, in a stack, the call that led into Java.
        base.site = belowSite == null ? site : belowSite;
        frame = base;
        nesting++;
        try {
            run(enter(routine, site, base.words, base.poison));
            return GuestValue.read(routine.type.result(), base.words, base.poison, site.result());
        } finally {
            while (frame != base) {
                pop();
            }
            memory.popStack(height);
            nesting--;
            frame = below;
            hostSite = belowSite;
        }
    }

    /** Makes a call, whose arguments are in these registers of the current frame. */
    @Nullable
    Segment enter(Routine routine, Site site, long[] words, boolean[] poison) {
        if (routine.host != null) {
            return callHost(routine, routine.host, site, words, poison);
        }
        if (depth == maxDepth) {
            throw Stop.limit("call-depth-limit", "calls nest more than " + maxDepth + " deep");
        }
        int height = memory.stackHeight();
        long spilled = routine.type.isVarArgs()
                ? varArgs.spill(site, routine.type.parameters().size(), words, poison)
                : 0;
        Frame callee = routine.takeFrame(site);
        int[] registers = site.registers();
        for (int i = 0; i < routine.parameterWords; i++) {
            callee.words[i] = words[registers[i]];
            callee.poison[i] = poison[registers[i]];
        }
        callee.caller = frame();
        callee.stackHeight = height;
        callee.varArgs = spilled;
        frame = callee;
        depth++;
        return routine.entry;
    }

    /** Lets the frame that a {@code musttail} call has just made take the place of its caller. */
    void dropCaller() {
        Frame callee = frame();
        Frame caller = callee.caller;
        callee.caller = caller.caller;
        callee.site = caller.site;
        callee.stackHeight = caller.stackHeight;
        callee.varArgs = caller.varArgs;
        caller.routine.giveBack(caller);
        depth--;
    }

    /** Returns the value that starts at a register of the current frame. */
    @Nullable
    Segment leave(int result) {
        Frame callee = frame();
        Site site = callee.site;
        for (int i = 0; i < site.resultWords(); i++) {
            callee.caller.words[site.result() + i] = callee.words[result + i];
            callee.caller.poison[site.result() + i] = callee.poison[result + i];
        }
        pop();
        return site.next();
    }

    /** Unwinds to the first landing pad that wants the exception: that of {@code from}, or one further out. */
    Segment unwind(@Nullable Site from, long exception) {
        for (Site site = from; ; pop()) {
            if (site != null && site.next() == null) {
                throw new Escape(new Outcome.Unwound(exception));
            }
            Site.Pad pad = site == null ? null : site.pad();
            if (pad != null && exceptions.land(pad, exception, frame())) {
                return pad.edge();
            }
            IrFunction function = frame().routine.function;
            if (function.hasAttribute(AttributeKind.NOUNWIND)) {
                Stop stop = Stop.undefined(
                        "nounwind-unwinds",
                        "an exception leaves " + Globals.nameOf(function) + ", which is 'nounwind'");
                throw site == null || site.call() == null
                        ? stop
                        : stop.at(stackAt(site.call().instruction()));
            }
            site = frame().site;
        }
    }

    private void run(@Nullable Segment start) {
        Segment segment = start;
        int index = 0;
        try {
            while (segment != null) {
                index = 0;
                if (fuel < segment.steps) {
                    throw Stop.limit("step-limit", "the program has not finished after " + maxSteps + " steps");
                }
                fuel -= segment.steps;
                Frame current = frame();
                long[] words = current.words;
                boolean[] poison = current.poison;
                for (Action[] actions = segment.actions; index < actions.length; index++) {
                    // The JIT inlines what is singled out here, and calls all else through a table.
                    if (actions[index] instanceof Moves moves) {
                        moves.run(words, poison);
                    } else if (actions[index] instanceof IntegerCode.Comparison comparison) {
                        comparison.run(words, poison);
                    } else {
                        actions[index].run(words, poison);
                    }
                }
                segment = segment.exit instanceof Branch branch
                        ? branch.next(words, poison)
                        : segment.exit.next(words, poison);
            }
        } catch (Stop stop) {
            throw stop.at(stackAt(Objects.requireNonNull(segment).sources[index]));
        }
    }

    private @Nullable Segment callHost(Routine routine, HostFunction host, Site site, long[] words, boolean[] poison) {
        hostSite = site;
        try {
            Object result = host.call(new HostCall(this, routine.function, site.type(), site.arguments(words, poison)));
            if (site.resultWords() > 0) {
                JavaValues.convert(this, site.type().result(), result).copyTo(words, poison, site.result());
            }
            return site.next();
        } catch (Escape escape) {
            if (escape.outcome instanceof Outcome.Unwound unwound) {
                return unwind(site, unwound.exception());
            }
            throw escape;
        }
    }

    private void pop() {
        Frame callee = frame();
        frame = callee.caller;
        memory.popStack(callee.stackHeight);
        callee.routine.giveBack(callee);
        depth--;
    }

    /** Returns a frame that stands for the Java caller. It holds the arguments, and then the result. */
    private Frame frameOfJava(Routine routine, List<? extends @Nullable Object> arguments) {
        List<IrType> types = new ArrayList<>(routine.type.parameters());
        if (arguments.size() < types.size() || (arguments.size() > types.size() && !routine.type.isVarArgs())) {
            String message =
                    Globals.nameOf(routine.function) + " takes " + types.size() + " arguments, not " + arguments.size();
            throw isRunning()
                    ? Stop.undefined("call-mismatch", message)
                    : new LlvmkitException("argument-count", message);
        }
        for (int i = types.size(); i < arguments.size(); i++) {
            types.add(JavaValues.naturalType(arguments.get(i)));
        }
        int count = types.stream().mapToInt(Words::count).sum();
        int resultWords = Words.count(routine.type.result());
        var site = new Site(
                null, routine.type, types, IntStream.range(0, count).toArray(), count, resultWords, null, null);
        var base = new Frame(routine, site, new long[count + resultWords], new boolean[count + resultWords]);
        for (int i = 0, first = 0; i < types.size(); first += Words.count(types.get(i++))) {
            JavaValues.convert(this, types.get(i), arguments.get(i)).copyTo(base.words, base.poison, first);
        }
        base.caller = frame == null ? base : frame;
        return base;
    }

    private List<StackEntry> stackAt(IrInstruction instruction) {
        List<StackEntry> stack = new ArrayList<>(List.of(new StackEntry(instruction)));
        for (Frame level = frame(); level != level.caller && stack.size() < MAX_STACK_ENTRIES; level = level.caller) {
            CallSite call = level.site.call();
            if (call != null) {
                stack.add(new StackEntry(call.instruction()));
            }
        }
        return stack;
    }
}
