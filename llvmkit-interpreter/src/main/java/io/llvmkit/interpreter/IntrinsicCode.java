package io.llvmkit.interpreter;

import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.semantics.PureIntrinsic;
import io.llvmkit.ir.semantics.Reduction;
import io.llvmkit.ir.semantics.Result;
import io.llvmkit.ir.semantics.WordOperations;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.number.ApInt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Decodes calls of intrinsics. */
final class IntrinsicCode {
    private final Assembler code;
    private final Machine machine;
    private final Memory memory;
    private final CallSite call;
    private final Operand result;
    private final List<Operand> arguments;

    IntrinsicCode(Assembler code, CallSite call, Operand result, List<Operand> arguments) {
        this.code = code;
        this.machine = code.machine;
        this.memory = code.memory;
        this.call = call;
        this.result = result;
        this.arguments = arguments;
    }

    void decode(Intrinsic intrinsic) {
        PureIntrinsic pure = PureIntrinsic.of(intrinsic).orElse(null);
        Reduction reduction = Reduction.of(intrinsic).orElse(null);
        if (pure != null && result.type() instanceof StructType struct) {
            for (int field = 0; field < struct.fields().size(); field++) {
                pure(pure, field, result.member(field));
            }
        } else if (pure != null) {
            pure(pure, 0, result);
        } else if (reduction != null) {
            reduce(reduction);
        } else {
            other(intrinsic.name().substring("llvm.".length()));
        }
        ValueCode.applyFastMath(code, call.instruction().flagMask(), result);
    }

    private void other(String name) {
        switch (name) {
            case "donothing",
                    "sideeffect",
                    "prefetch",
                    "va_end",
                    "experimental.noalias.scope.decl",
                    "invariant.end",
                    "var.annotation",
                    "fake.use",
                    "pseudoprobe",
                    "codeview.annotation" -> {}
            case "expect",
                    "expect.with.probability",
                    "launder.invariant.group",
                    "strip.invariant.group",
                    "annotation",
                    "ptr.annotation",
                    "threadlocal.address",
                    "arithmetic.fence",
                    "ssa.copy" -> code.move(result, arguments.get(0));
            case "invariant.start", "is.constant" -> give(0);
            case "vscale", "get.rounding" -> give(1);
            case "objectsize" -> give(((Constant) call.argument(1)).isZero() ? -1 : 0);
            case "assume" -> assume();
            case "trap", "debugtrap", "ubsantrap" ->
                code.emit((w, p) -> {
                    throw Stop.aborted("the program called llvm." + name);
                });
            case "memcpy", "memcpy.inline", "memmove" -> copy(name.equals("memmove"));
            case "memset", "memset.inline" -> fill();
            case "lifetime.start", "lifetime.end" -> lifetime(name.endsWith("start"));
            case "stacksave" -> compute(values -> memory.stackHeight() + 1L);
            case "stackrestore" ->
                perform(values -> memory.popStack((int) Math.max(machine.frame().stackHeight, values[0] - 1)));
            case "va_start" -> perform(values -> machine.varArgs.start(values[0], machine.frame().varArgs));
            case "va_copy" -> perform(values -> machine.varArgs.copy(values[0], values[1]));
            case "eh.typeid.for" -> compute(values -> machine.exceptions.selectorOf(values[0]));
            case "load.relative" ->
                compute(values -> values[0]
                        + machine.transfers
                                .load(
                                        IntegerType.I32,
                                        values[0]
                                                + WordOperations.signed(
                                                        Words.width(
                                                                arguments.get(1).type()),
                                                        values[1]))
                                .asLong());
            case "ptrmask" -> {
                for (int i = 0; i < result.lanes(); i++) {
                    IntegerCode.binary(
                            code,
                            Opcode.AND,
                            0,
                            result.lane(i),
                            arguments.get(0).lane(i),
                            arguments.get(1).lane(i));
                }
            }
            case "stepvector" -> {
                for (int i = 0; i < result.lanes(); i++) {
                    give(result.lane(i), i);
                }
            }
            case "vector.reverse" -> {
                for (int i = 0; i < result.lanes(); i++) {
                    code.move(result.lane(i), arguments.get(0).lane(result.lanes() - 1 - i));
                }
            }
            case "masked.load", "masked.gather" -> masked(false);
            case "masked.store", "masked.scatter" -> masked(true);
            default -> throw Stop.unsupported("the intrinsic llvm." + name);
        }
    }

    private void pure(PureIntrinsic intrinsic, int field, Operand target) {
        FunctionType type = call.functionType();
        for (int i = 0; i < target.lanes(); i++) {
            int lane = i;
            List<Operand> lanes =
                    arguments.stream().map(argument -> argument.lane(lane)).toList();
            Action general = code.general(target.lane(lane), lanes, values -> intrinsic.apply(type, field, values));
            FloatCode.Finite finite = finite(intrinsic, target.type().scalarType() == FloatType.FLOAT);
            code.emit(finite == null ? general : FloatCode.quick(target.lane(lane), lanes, finite, general));
        }
    }

    private static FloatCode.@Nullable Finite finite(PureIntrinsic intrinsic, boolean single) {
        return switch (intrinsic) {
            case FABS -> (a, b, c) -> Math.abs(a);
            case SQRT -> (a, b, c) -> Math.sqrt(a);
            case FLOOR -> (a, b, c) -> Math.floor(a);
            case CEIL -> (a, b, c) -> Math.ceil(a);
            case FMA, FMULADD -> single ? (a, b, c) -> Math.fma((float) a, (float) b, (float) c) : Math::fma;
            default -> null;
        };
    }

    private void reduce(Reduction reduction) {
        Operand vector = arguments.get(arguments.size() - 1);
        List<Operand> lanes = new ArrayList<>(arguments.subList(0, arguments.size() - 1));
        for (int i = 0; i < vector.lanes(); i++) {
            lanes.add(vector.lane(i));
        }
        code.emit(code.general(result, lanes, values -> {
            ApInt total = values[0];
            for (int i = 1; i < values.length; i++) {
                total = reduction.combine(result.type(), total, values[i]);
            }
            return Result.of(total);
        }));
    }

    private void assume() {
        perform(values -> {
            if (values[0] == 0) {
                throw Stop.undefined("false-assumption", "the condition of llvm.assume is false");
            }
        });
    }

    private void copy(boolean mayOverlap) {
        int to = arguments.get(0).register();
        int from = arguments.get(1).register();
        int count = arguments.get(2).register();
        code.requireDefined(arguments.get(2), "the length");
        code.emit((w, p) -> {
            if (w[count] != 0) {
                long target = MemoryCode.address(memory, w, p, to, w[count], true);
                long source = MemoryCode.address(memory, w, p, from, w[count], false);
                if (mayOverlap) {
                    memory.move(target, source, w[count]);
                } else {
                    memory.copy(target, source, w[count]);
                }
            }
        });
    }

    private void fill() {
        int to = arguments.get(0).register();
        int value = arguments.get(1).register();
        int count = arguments.get(2).register();
        code.requireDefined(arguments.get(2), "the length");
        code.emit((w, p) -> {
            if (w[count] != 0) {
                memory.fill(MemoryCode.address(memory, w, p, to, w[count], true), w[count], (byte) w[value], p[value]);
            }
        });
    }

    /** Outside its lifetime an object reads as poison, and must not be written. */
    private void lifetime(boolean starts) {
        int a = arguments.get(0).register();
        code.emit((w, p) -> {
            Allocation object = memory.near(w[a]);
            if (!p[a] && object.base == w[a] && object.live && object.kind == Allocation.Kind.STACK) {
                object.writable = starts ? object.size : 0;
                if (starts) {
                    Arrays.fill(object.bytes, (byte) 0);
                    object.poison = null;
                } else {
                    object.setPoison(0, object.size, true);
                }
            }
        });
    }

    /** The arguments are {@code (pointer, mask, otherwise)} or {@code (value, pointer, mask)}. */
    private void masked(boolean isStore) {
        Operand value = isStore ? arguments.get(0) : result;
        Operand pointer = arguments.get(isStore ? 1 : 0);
        Operand mask = arguments.get(isStore ? 2 : 1);
        IrType element = value.type().scalarType();
        Transfers transfers = machine.transfers;
        if (memory.widthOf(element) % Byte.SIZE != 0) {
            throw Stop.unsupported("a masked access to " + value.type());
        }
        code.requireDefined(mask, "the mask");
        if (!isStore) {
            code.move(result, arguments.get(2));
        }
        for (int i = 0; i < value.lanes(); i++) {
            int enabled = mask.lane(i).register();
            int base = pointer.lane(i).register();
            int lane = value.lane(i).register();
            long offset = pointer.type() instanceof VectorType ? 0 : transfers.offsetOf(value.type(), i);
            code.emit((w, p) -> {
                if (w[enabled] != 0 && isStore) {
                    transfers.store(element, MemoryCode.address(memory, w, p, base, 1, true) + offset, w, p, lane);
                } else if (w[enabled] != 0) {
                    transfers.load(element, MemoryCode.address(memory, w, p, base, 1, false) + offset, w, p, lane);
                }
            });
        }
    }

    private void give(long value) {
        give(result, value);
    }

    private void give(Operand target, long value) {
        code.move(
                target,
                code.constant(GuestValue.ofBits(target.type(), ApInt.of(memory.widthOf(target.type()), value))));
    }

    private void compute(ToLongFunction<long[]> function) {
        int width = memory.widthOf(result.type());
        code.emit((w, p) -> {
            w[result.register()] = WordOperations.truncate(width, function.applyAsLong(definedWords(w, p)));
            p[result.register()] = false;
        });
    }

    private void perform(Consumer<long[]> effect) {
        code.emit((w, p) -> effect.accept(definedWords(w, p)));
    }

    private long[] definedWords(long[] words, boolean[] poison) {
        long[] values = new long[arguments.size()];
        for (int i = 0; i < values.length; i++) {
            if (poison[arguments.get(i).register()]) {
                throw Stop.poison("an argument of the intrinsic");
            }
            values[i] = words[arguments.get(i).register()];
        }
        return values;
    }
}
