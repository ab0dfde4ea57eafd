package io.llvmkit.interpreter;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.semantics.WordOperations;
import io.llvmkit.ir.spec.InstructionFlag;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The functions that a program may use without defining them. None reaches a file, a socket or a clock of the host. */
final class Library {
    /** Requests from here up fail on every machine, so {@code malloc} gives null for them and the run goes on. */
    private static final long IMPOSSIBLE_SIZE = 1L << 47;

    private static final int RANDOM_BITS = 31;

    final Stdio stdio;
    private final Machine machine;
    private final Deque<Runnable> atExit = new ArrayDeque<>();
    private final Random random = new Random(1);
    private boolean finished;
    private long errno;

    Library(Machine machine, Stdio stdio) {
        this.machine = machine;
        this.stdio = stdio;
    }

    @Nullable
    HostFunction find(IrFunction function) {
        String name = function.name();
        if (name.startsWith("llvm.")) {
            return null;
        }
        HostFunction found = name.startsWith("_Z") || name.startsWith("__") ? runtime(name) : general(name);
        found = found != null ? found : stdio.find(name);
        found = found != null ? found : StringFunctions.find(name);
        return found != null ? found : MathFunctions.find(name, function.functionType());
    }

    /** Runs what {@code atexit} has registered, and then the module's destructors. */
    void finish() {
        while (!atExit.isEmpty()) {
            atExit.pop().run();
        }
        if (!finished) {
            finished = true;
            List<Long> destructors = machine.globals.listed("llvm.global_dtors");
            for (int i = destructors.size() - 1; i >= 0; i--) {
                machine.callPlain(destructors.get(i));
            }
        }
    }

    /** Returns a function that gives 0, or nothing. */
    static HostFunction doing(Consumer<HostCall> effect) {
        return call -> {
            effect.accept(call);
            return 0;
        };
    }

    private static HostFunction throwing(Function<HostCall, RuntimeException> exception) {
        return call -> {
            throw exception.apply(call);
        };
    }

    private @Nullable HostFunction general(String name) {
        return switch (name) {
            case "malloc" -> call -> allocate(call.word(0), 1);
            case "calloc" ->
                call -> WordOperations.mulWraps(
                                InstructionFlag.NUW.mask(), machine.memory.pointerWidth, call.word(0), call.word(1))
                        ? 0L
                        : allocate(call.word(0) * call.word(1), 1);
            case "aligned_alloc" -> call -> allocate(call.word(1), call.word(0));
            case "realloc" -> call -> reallocate(call.word(0), call.word(1));
            case "free" -> doing(call -> machine.memory.free(call.word(0)));
            case "exit" ->
                throwing(call -> {
                    finish();
                    return call.exit(call.argument(0).asInt());
                });
            case "_exit", "_Exit" -> throwing(call -> call.exit(call.argument(0).asInt()));
            case "abort" -> throwing(call -> Stop.aborted("the program called abort"));
            case "atexit" -> doing(call -> register(call.word(0), List.of()));
            case "abs", "labs", "llabs" -> call -> call.argument(0).bits().abs();
            case "rand" -> call -> random.nextInt() >>> (Integer.SIZE - RANDOM_BITS);
            case "srand" -> doing(call -> random.setSeed(call.word(0)));
            case "getenv" -> call -> null;
            case "qsort" -> doing(Library::sort);
            case "bsearch" -> Library::search;
            case "_Unwind_Resume" -> throwing(call -> new Escape(new Outcome.Unwound(call.word(0))));
            default -> null;
        };
    }

    /** The support that compilers expect for C and C++. */
    private @Nullable HostFunction runtime(String name) {
        Exceptions exceptions = machine.exceptions;
        if (name.startsWith("_Znw") || name.startsWith("_Zna")) {
            boolean aligned = name.contains("align_val_t");
            return call -> machine.memory.allocateHeap(call.word(0), aligned ? call.word(1) : 1);
        }
        if (name.startsWith("_ZdlPv") || name.startsWith("_ZdaPv")) {
            return general("free");
        }
        return switch (name) {
            case "__cxa_allocate_exception" -> general("malloc");
            case "__cxa_free_exception" -> general("free");
            case "__cxa_throw" -> throwing(call -> exceptions.raise(call.word(0), call.word(1), call.word(2)));
            case "__cxa_rethrow" -> throwing(call -> exceptions.rethrow());
            case "__cxa_begin_catch" -> call -> exceptions.beginCatch(call.word(0));
            case "__cxa_get_exception_ptr" -> call -> exceptions.adjusted(call.word(0));
            case "__cxa_end_catch" -> doing(exceptions::endCatch);
            case "__dynamic_cast" -> call -> new TypeInfos(machine).cast(call.word(0), call.word(2));
            case "__cxa_atexit", "__cxa_thread_atexit" -> doing(call -> register(call.word(0), List.of(call.word(1))));
            case "__cxa_guard_acquire" -> call -> call.memory().byteAt(call.word(0)) == 0;
            case "__cxa_guard_release" -> doing(call -> call.memory().write(call.word(0), new byte[] {1}));
            case "__cxa_guard_abort", "_ZNSt9exceptionD1Ev", "_ZNSt9exceptionD2Ev" -> call -> 0;
            case "__cxa_pure_virtual", "__cxa_call_unexpected", "__stack_chk_fail", "_ZSt9terminatev" ->
                throwing(call -> Stop.aborted("the program called " + name));
            case "__assert_fail" ->
                throwing(call -> Stop.aborted("the assertion '" + call.memory().readString(call.word(0))
                        + "' failed at " + call.memory().readString(call.word(1)) + ":" + call.word(2)));
            case "__errno_location" ->
                call -> {
                    errno = errno != 0
                            ? errno
                            : machine.memory.allocate(Allocation.Kind.GLOBAL, Integer.BYTES, Integer.BYTES, null).base;
                    return errno;
                };
            default -> null;
        };
    }

    private void register(long function, List<Long> argument) {
        Routine routine = machine.routineAt(function);
        machine.memory.charge(Long.SIZE);
        atExit.push(() -> machine.call(routine, routine.type.parameters().isEmpty() ? List.of() : argument));
    }

    private long allocate(long size, long alignment) {
        return size < 0 || size >= IMPOSSIBLE_SIZE || Long.bitCount(alignment) != 1
                ? 0
                : machine.memory.allocateHeap(size, alignment);
    }

    private long reallocate(long old, long size) {
        long kept = old == 0 ? 0 : Math.min(size, machine.memory.heapObject(old).size);
        long address = allocate(size, 1);
        if (address != 0) {
            machine.memory.move(address, old, kept);
            machine.memory.free(old);
        }
        return address;
    }

    private static void sort(HostCall call) {
        Memory memory = call.machine.memory;
        long base = call.word(0);
        long size = call.word(2);
        int count = memory.requireRoom(call.word(1));
        int total = memory.requireRoom((long) count * memory.requireRoom(size));
        int[] order = IntStream.range(0, count).toArray();
        // Unlike the JDK's sorts, this one puts up with an inconsistent comparison.
        IntArrays.mergeSort(
                order,
                (a, b) -> call.callBack(call.word(3), base + a * size, base + b * size)
                        .asInt());
        long copy = memory.allocateHeap(total, 1);
        memory.move(copy, base, total);
        for (int i = 0; i < count; i++) {
            memory.move(base + i * size, copy + order[i] * size, size);
        }
        memory.free(copy);
    }

    private static long search(HostCall call) {
        for (long low = 0, high = call.word(2); low < high; ) {
            long middle = (low + high) >>> 1;
            long element = call.word(1) + middle * call.word(3);
            int order = call.callBack(call.word(4), call.word(0), element).asInt();
            if (order == 0) {
                return element;
            }
            low = order > 0 ? middle + 1 : low;
            high = order < 0 ? middle : high;
        }
        return 0;
    }
}
