package io.llvmkit.interpreter;

import io.llvmkit.ir.semantics.MathLibrary;
import io.llvmkit.ir.semantics.PureIntrinsic;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The functions of {@code math.h}. */
final class MathFunctions {
    private MathFunctions() {}

    static @Nullable HostFunction find(String name, FunctionType type) {
        PureIntrinsic intrinsic = MathLibrary.find(name, type).orElse(null);
        if (intrinsic != null) {
            return call -> {
                ApInt[] arguments = new ApInt[type.parameters().size()];
                Arrays.setAll(arguments, i -> argument(call, type, i).bits());
                return GuestValue.ofBits(
                        type.result(), intrinsic.apply(type, 0, arguments).bits());
            };
        }
        return switch (MathLibrary.baseName(name, type)) {
            case "fmod" -> call -> call.argument(0).asFloat().rem(second(call));
            case "remainder" -> call -> call.argument(0).asFloat().ieeeRemainder(second(call));
            case "hypot" ->
                call -> StrictMath.hypot(
                        call.argument(0).asDouble(), second(call).toDouble());
            case "cbrt" -> call -> StrictMath.cbrt(call.argument(0).asDouble());
            case "expm1" -> call -> StrictMath.expm1(call.argument(0).asDouble());
            case "log1p" -> call -> StrictMath.log1p(call.argument(0).asDouble());
            case "frexp" -> call -> split(call, PureIntrinsic.FREXP, IntegerType.I32);
            case "modf" ->
                call -> split(call, PureIntrinsic.MODF, call.argument(0).type());
            default -> null;
        };
    }

    /** Returns one part of a number, and stores the other. */
    private static GuestValue split(HostCall call, PureIntrinsic intrinsic, IrType stored) {
        GuestValue value = call.argument(0);
        ApInt bits = value.asFloat().bits();
        FunctionType type = FunctionType.of(StructType.of(value.type(), stored), value.type());
        call.machine.transfers.store(
                call.word(1),
                GuestValue.ofBits(stored, intrinsic.apply(type, 1, bits).bits()));
        return GuestValue.ofBits(value.type(), intrinsic.apply(type, 0, bits).bits());
    }

    private static ApFloat second(HostCall call) {
        return call.argument(1)
                .asFloat()
                .convert(call.argument(0).asFloat().format())
                .value();
    }

    private static GuestValue argument(HostCall call, FunctionType type, int index) {
        GuestValue argument = call.argument(index);
        if (!argument.type().equals(type.parameters().get(index))) {
            throw Stop.undefined("call-mismatch", "a function of type " + type + " is called as " + call.type);
        }
        return argument;
    }
}
