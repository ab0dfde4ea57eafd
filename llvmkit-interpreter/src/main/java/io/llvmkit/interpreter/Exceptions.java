package io.llvmkit.interpreter;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.LandingPadInst;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** Matches exceptions with landing pads, and keeps those of C++ as the Itanium ABI does. */
final class Exceptions {
    /** An exception in flight or being handled. Landing pads know it by the address of its object. */
    private static final class Thrown {
        final long object;
        final long type;
        final long destructor;

        /** What the handler that has matched sees: a base class of the object, or a thrown pointer. */
        long adjusted;

        int handlers;
        boolean inFlight = true;

        Thrown(long object, long type, long destructor) {
            this.object = object;
            this.type = type;
            this.destructor = destructor;
            this.adjusted = object;
        }
    }

    private final Machine machine;
    private final Map<Long, Thrown> thrown = new HashMap<>();
    private final Map<Long, Integer> selectors = new HashMap<>();
    private final Deque<Thrown> caught = new ArrayDeque<>();

    Exceptions(Machine machine) {
        this.machine = machine;
    }

    Escape raise(long object, long type, long destructor) {
        thrown.put(object, new Thrown(object, type, destructor));
        return new Escape(new Outcome.Unwound(object));
    }

    int selectorOf(long type) {
        return selectors.computeIfAbsent(type, key -> selectors.size() + 1);
    }

    /** Returns whether a pad wants an exception, and if so gives it its value. */
    boolean land(Site.Pad pad, long object, Frame frame) {
        LandingPadInst landing = pad.instruction();
        int selector = select(landing, thrown.getOrDefault(object, new Thrown(object, 0, 0)));
        if (selector == 0 && !landing.isCleanup()) {
            return false;
        }
        if (!(landing.type() instanceof StructType pair)
                || !pair.fields().equals(List.of(PointerType.PTR, IntegerType.I32))) {
            throw Stop.unsupported("a landing pad of type " + landing.type());
        }
        JavaValues.convert(machine, pair, List.of(object, selector)).copyTo(frame.words, frame.poison, pad.register());
        return true;
    }

    long adjusted(long object) {
        return known(object).adjusted;
    }

    long beginCatch(long object) {
        Thrown exception = known(object);
        exception.handlers++;
        exception.inFlight = false;
        caught.push(exception);
        return exception.adjusted;
    }

    void endCatch(HostCall call) {
        Thrown exception = caught.poll();
        if (exception != null && --exception.handlers == 0 && !exception.inFlight) {
            thrown.remove(exception.object);
            if (exception.destructor != 0) {
                call.callBack(exception.destructor, exception.object);
            }
            // One that Java has raised need not be an object at all.
            Allocation storage = machine.memory.near(exception.object);
            if (storage.base == exception.object && storage.kind == Allocation.Kind.HEAP) {
                machine.memory.free(exception.object);
            }
        }
    }

    Escape rethrow() {
        Thrown exception = caught.peek();
        if (exception == null) {
            throw Stop.aborted("the program rethrows, but is handling no exception");
        }
        exception.inFlight = true;
        return new Escape(new Outcome.Unwound(exception.object));
    }

    private Thrown known(long object) {
        Thrown exception = thrown.get(object);
        if (exception == null) {
            throw Stop.undefined("invalid-exception", Memory.hex(object) + " is caught, but is not an exception");
        }
        return exception;
    }

    private int select(LandingPadInst landing, Thrown exception) {
        for (Constant clause : landing.clauses()) {
            GuestValue value = machine.globals.valueOf(clause);
            if (!(clause.type() instanceof ArrayType)) {
                if (matches(value.asLong(), exception)) {
                    return selectorOf(value.asLong());
                }
            } else if (value.members().stream().noneMatch(allowed -> matches(allowed.asLong(), exception))) {
                return -1;
            }
        }
        return 0;
    }

    private boolean matches(long handler, Thrown exception) {
        OptionalLong seen = handler == 0
                ? OptionalLong.of(exception.object)
                : new TypeInfos(machine).catchAs(handler, exception.type, exception.object);
        seen.ifPresent(address -> exception.adjusted = address);
        return seen.isPresent();
    }
}
