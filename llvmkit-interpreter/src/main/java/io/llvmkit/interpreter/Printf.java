package io.llvmkit.interpreter;

import io.llvmkit.ir.semantics.WordOperations;
import io.llvmkit.ir.target.ObjectFormat;
import io.llvmkit.ir.target.OperatingSystem;
import io.llvmkit.ir.target.Triple;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.support.number.ApFloat;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.function.Function;

/** Formats as C's {@code printf} does. Where C leaves a choice, it is the GNU library's. Text has a character for each byte. */
final class Printf {
    private final HostCall call;
    private final String format;
    private final Function<IrType, GuestValue> arguments;
    private final StringBuilder out = new StringBuilder();
    private int position;

    // The parts of the current conversion. A precision that is not given is negative.
    private String flags = "";
    private int width;
    private int precision;
    private String length = "";

    private Printf(HostCall call, String format, Function<IrType, GuestValue> arguments) {
        this.call = call;
        this.format = format;
        this.arguments = arguments;
    }

    /** Formats by the argument at an index. The values follow it, or are in a {@code va_list} that does. */
    static byte[] format(HostCall call, int index, boolean fromList) {
        int[] next = {index + 1};
        Function<IrType, GuestValue> arguments =
                fromList ? call.machine.varArgs.reader(call.argument(index + 1)) : type -> call.argument(next[0]++);
        return new Printf(call, StringFunctions.text(call, index), arguments)
                .run()
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    private String run() {
        while (position < format.length()) {
            char next = format.charAt(position++);
            if (next == '%') {
                convert();
            } else {
                out.append(next);
            }
        }
        return out.toString();
    }

    private void convert() {
        int start = position - 1;
        flags = take("-+ #0'");
        width = number();
        flags += width < 0 ? "-" : "";
        width = call.machine.memory.requireRoom(Math.abs((long) width));
        precision = take(".").isEmpty() ? -1 : number();
        call.machine.memory.requireRoom(Math.max(0, precision));
        length = take("hlLqjzt");
        char conversion = position < format.length() ? format.charAt(position++) : '\0';
        boolean wide = length.equals("l") && (conversion == 'c' || conversion == 's');
        switch (wide ? '\0' : conversion) {
            case '%' -> out.append('%');
            case 'c' ->
                pad("", String.valueOf((char) (arguments.apply(IntegerType.I32).asInt() & 0xff)), false);
            case 's' -> {
                long address = arguments.apply(PointerType.PTR).asUnsigned();
                pad(
                        "",
                        new String(
                                call.memory().stringBytes(address, Math.max(-1, precision)),
                                StandardCharsets.ISO_8859_1),
                        false);
            }
            case 'p' -> {
                long address = arguments.apply(PointerType.PTR).asUnsigned();
                pad("", address == 0 ? "(nil)" : Memory.hex(address), false);
            }
            case 'd', 'i', 'u', 'o', 'x', 'X' -> integer(conversion);
            case 'f', 'F', 'e', 'E', 'g', 'G', 'a', 'A' -> floating(conversion);
            default -> throw Stop.unsupported("the conversion '" + format.substring(start, position) + "' of printf");
        }
    }

    private void integer(char conversion) {
        boolean windows = call.machine
                .module
                .targetTriple()
                .filter(triple -> triple.operatingSystem() == OperatingSystem.WINDOWS)
                .isPresent();
        int bits = switch (length) {
            case "hh" -> Byte.SIZE;
            case "h" -> Short.SIZE;
            case "" -> Integer.SIZE;
            case "l" -> windows ? Integer.SIZE : call.machine.memory.pointerWidth;
            case "z", "t" -> call.machine.memory.pointerWidth;
            default -> Long.SIZE;
        };
        long word = WordOperations.truncate(
                bits,
                arguments.apply(IntegerType.of(Math.max(Integer.SIZE, bits))).asUnsigned());
        boolean signed = conversion == 'd' || conversion == 'i';
        boolean negative = signed && WordOperations.signed(bits, word) < 0;
        int radix = conversion == 'o' ? 8 : conversion == 'x' || conversion == 'X' ? 16 : 10;
        String digits = word == 0 && precision == 0
                ? ""
                : Long.toUnsignedString(negative ? -WordOperations.signed(bits, word) : word, radix);
        digits = "0".repeat(Math.max(0, precision - digits.length())) + digits;
        if (has('#') && radix == 8 && !digits.startsWith("0")) {
            digits = "0" + digits;
        }
        String prefix = signed ? sign(negative) : has('#') && radix == 16 && word != 0 ? "0x" : "";
        pad(inCaseOf(conversion, prefix), inCaseOf(conversion, digits), precision < 0);
    }

    private void floating(char conversion) {
        ApFloat value = arguments
                .apply(length.equals("L") ? longDouble() : FloatType.DOUBLE)
                .asFloat();
        char style = Character.toLowerCase(conversion);
        String digits = value.isFinite()
                ? FloatDigits.of(value.abs(), style, precision, has('#'))
                : value.isNaN() ? "nan" : "inf";
        String prefix = sign(value.isNegative()) + (style == 'a' && value.isFinite() ? "0x" : "");
        pad(inCaseOf(conversion, prefix), inCaseOf(conversion, digits), value.isFinite());
    }

    private FloatType longDouble() {
        Triple triple = call.machine.module.targetTriple().orElse(null);
        if (triple == null || triple.isWindowsMsvc()) {
            return FloatType.DOUBLE;
        }
        return switch (triple.architecture()) {
            case X86, X86_64 -> FloatType.X86_FP80;
            case PPC64, PPC64LE -> FloatType.PPC_FP128;
            case ARM, THUMB -> FloatType.DOUBLE;
            default -> triple.objectFormat() == ObjectFormat.MACHO ? FloatType.DOUBLE : FloatType.FP128;
        };
    }

    private void pad(String prefix, String body, boolean zerosAllowed) {
        int missing = Math.max(0, width - prefix.length() - body.length());
        if (has('-')) {
            out.append(prefix).append(body).append(" ".repeat(missing));
        } else if (has('0') && zerosAllowed) {
            out.append(prefix).append("0".repeat(missing)).append(body);
        } else {
            out.append(" ".repeat(missing)).append(prefix).append(body);
        }
    }

    private String sign(boolean negative) {
        return negative ? "-" : has('+') ? "+" : has(' ') ? " " : "";
    }

    private static String inCaseOf(char conversion, String text) {
        return Character.isUpperCase(conversion) ? text.toUpperCase(Locale.ROOT) : text;
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    private int number() {
        if (!take("*").isEmpty()) {
            return arguments.apply(IntegerType.I32).asInt();
        }
        return new BigInteger("0" + take("0123456789"))
                .min(BigInteger.valueOf(Integer.MAX_VALUE))
                .intValue();
    }

    private String take(String characters) {
        int start = position;
        while (position < format.length() && characters.indexOf(format.charAt(position)) >= 0) {
            position++;
        }
        return format.substring(start, position);
    }
}
