package io.llvmkit.interpreter;

import io.llvmkit.support.number.ApInt;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The functions of {@code string.h} and {@code ctype.h}, and those that read numbers, in the C locale. */
final class StringFunctions {
    private static final long UNLIMITED = -1;
    private static final String SPACE = " \t\n\u000b\f\r";

    private StringFunctions() {}

    static @Nullable HostFunction find(String name) {
        return switch (name) {
            case "memcpy" -> givingTarget(call -> call.machine.memory.copy(call.word(0), call.word(1), call.word(2)));
            case "memmove" -> givingTarget(call -> call.machine.memory.move(call.word(0), call.word(1), call.word(2)));
            case "memset" ->
                givingTarget(call -> call.machine.memory.fill(call.word(0), call.word(2), (byte) call.word(1), false));
            case "memcmp", "bcmp" -> call -> compare(call, call.word(2), false);
            case "memchr" -> StringFunctions::findByte;
            case "strlen" -> call -> call.string(0).length;
            case "strnlen" -> call -> call.memory().stringBytes(call.word(0), call.word(1)).length;
            case "strcmp" -> call -> compare(call, UNLIMITED, true);
            case "strncmp" -> call -> compare(call, call.word(2), true);
            case "strcpy" -> givingTarget(call -> put(call, call.word(0), call.string(1)));
            case "stpcpy" -> call -> put(call, call.word(0), call.string(1));
            case "strncpy" ->
                givingTarget(call -> {
                    byte[] text = call.memory().stringBytes(call.word(1), call.word(2));
                    call.machine.memory.fill(call.word(0), call.word(2), (byte) 0, false);
                    call.memory().write(call.word(0), text);
                });
            case "strcat" -> givingTarget(call -> put(call, call.word(0) + call.string(0).length, call.string(1)));
            case "strncat" ->
                givingTarget(call -> put(
                        call,
                        call.word(0) + call.string(0).length,
                        call.memory().stringBytes(call.word(1), call.word(2))));
            case "strdup" -> call -> duplicate(call, UNLIMITED);
            case "strndup" -> call -> duplicate(call, call.word(1));
            case "strchr" -> call -> at(call, (text(call, 0) + '\0').indexOf(character(call, 1)));
            case "strrchr" -> call -> at(call, (text(call, 0) + '\0').lastIndexOf(character(call, 1)));
            case "strstr" -> call -> at(call, text(call, 0).indexOf(text(call, 1)));
            case "strspn" -> call -> span(text(call, 0), 0, text(call, 1), true);
            case "strcspn" -> call -> span(text(call, 0), 0, text(call, 1), false);
            case "strpbrk" ->
                call -> {
                    int index = span(text(call, 0), 0, text(call, 1), false);
                    return at(call, index < call.string(0).length ? index : -1);
                };
            case "atoi", "atol", "atoll" -> call -> readInteger(call, 0, 10, true);
            case "strtol", "strtoll", "__isoc23_strtol", "__isoc23_strtoll" ->
                call -> readInteger(call, call.word(1), call.argument(2).asInt(), true);
            case "strtoul", "strtoull", "__isoc23_strtoul", "__isoc23_strtoull" ->
                call -> readInteger(call, call.word(1), call.argument(2).asInt(), false);
            case "atof" -> call -> readDouble(call, 0);
            case "strtod" -> call -> readDouble(call, call.word(1));
            default -> classifier(name);
        };
    }

    /** Writes bytes and a zero, and returns the address of the zero. */
    static long put(HostCall call, long address, byte[] text) {
        call.memory().write(address, Arrays.copyOf(text, text.length + 1));
        return address + text.length;
    }

    /** Returns a C string with one character for each byte. */
    static String text(HostCall call, int argument) {
        return new String(call.string(argument), StandardCharsets.ISO_8859_1);
    }

    private static @Nullable HostFunction classifier(String name) {
        IntUnaryOperator function = switch (name) {
            case "isdigit" -> c -> truth(c >= '0' && c <= '9');
            case "isxdigit" -> c -> truth(Character.digit(c, 16) >= 0);
            case "isalpha" -> c -> truth(Character.isLetter(c));
            case "isalnum" -> c -> truth(Character.isLetterOrDigit(c));
            case "isupper" -> c -> truth(Character.isUpperCase(c));
            case "islower" -> c -> truth(Character.isLowerCase(c));
            case "isspace" -> c -> truth(SPACE.indexOf(c) >= 0);
            case "isprint" -> c -> truth(c >= ' ' && c <= '~');
            case "ispunct" -> c -> truth(c > ' ' && c <= '~' && !Character.isLetterOrDigit(c));
            case "toupper" -> Character::toUpperCase;
            case "tolower" -> Character::toLowerCase;
            default -> null;
        };
        return function == null
                ? null
                : call -> {
                    int c = call.argument(0).asInt();
                    return c >= 0 && c <= Byte.MAX_VALUE ? function.applyAsInt(c) : name.startsWith("to") ? c : 0;
                };
    }

    private static int truth(boolean value) {
        return value ? 1 : 0;
    }

    private static HostFunction givingTarget(Consumer<HostCall> effect) {
        return call -> {
            effect.accept(call);
            return call.word(0);
        };
    }

    private static int compare(HostCall call, long limit, boolean endsAtZero) {
        long left = call.word(0);
        long right = call.word(1);
        for (long i = 0; i != limit; i++) {
            int a = call.memory().byteAt(left + i);
            int b = call.memory().byteAt(right + i);
            if (a != b || (endsAtZero && a == 0)) {
                return a - b;
            }
        }
        return 0;
    }

    private static long findByte(HostCall call) {
        int wanted = character(call, 1);
        for (long address = call.word(0), end = address + call.word(2); address != end; address++) {
            if (call.memory().byteAt(address) == wanted) {
                return address;
            }
        }
        return 0;
    }

    private static long duplicate(HostCall call, long limit) {
        byte[] text = call.memory().stringBytes(call.word(0), limit);
        long copy = call.memory().allocate(text.length + 1L);
        put(call, copy, text);
        return copy;
    }

    private static int character(HostCall call, int argument) {
        return Byte.toUnsignedInt((byte) call.word(argument));
    }

    private static long at(HostCall call, int index) {
        return index < 0 ? 0 : call.word(0) + index;
    }

    /** Returns the end of the run from {@code start} whose characters are in a set, or are not. */
    private static int span(String text, int start, String set, boolean inside) {
        int end = start;
        while (end < text.length() && (set.indexOf(text.charAt(end)) >= 0) == inside) {
            end++;
        }
        return end;
    }

    private static ApInt readInteger(HostCall call, long endPointer, int base, boolean signed) {
        String text = text(call, 0) + "\0\0\0";
        int start = span(text, 0, SPACE, true);
        boolean negative = text.charAt(start) == '-';
        start += negative || text.charAt(start) == '+' ? 1 : 0;
        boolean hex = (base == 0 || base == 16)
                && text.regionMatches(true, start, "0x", 0, 2)
                && Character.digit(text.charAt(start + 2), 16) >= 0;
        int radix = hex ? 16 : base != 0 ? base : text.charAt(start) == '0' ? 8 : 10;
        start += hex ? 2 : 0;
        int end = start;
        while (Character.digit(text.charAt(end), radix) >= 0) {
            end++;
        }
        setEnd(call, endPointer, end == start ? 0 : end);
        int width = Words.width(call.type.result());
        BigInteger magnitude = end == start ? BigInteger.ZERO : new BigInteger(text.substring(start, end), radix);
        BigInteger value = negative ? magnitude.negate() : magnitude;
        if (signed ? value.bitLength() < width : magnitude.bitLength() <= width) {
            return ApInt.of(width, value);
        }
        return !signed ? ApInt.allOnes(width) : negative ? ApInt.signedMin(width) : ApInt.signedMax(width);
    }

    private static double readDouble(HostCall call, long endPointer) {
        Matcher number = Pattern.compile(
                        "(?i)\\s*([-+]?)(?:(inf(?:inity)?)|(nan)|(0x(?:[\\da-f]+\\.?[\\da-f]*|\\.[\\da-f]+))(p[-+]?\\d+)?|((?:\\d+\\.?\\d*|\\.\\d+)(?:e[-+]?\\d+)?))")
                .matcher(text(call, 0));
        boolean found = number.lookingAt();
        setEnd(call, endPointer, found ? number.end() : 0);
        if (!found || number.group(3) != null) {
            return found ? Double.NaN : 0;
        }
        String digits = number.group(4) != null
                ? number.group(4) + Objects.requireNonNullElse(number.group(5), "p0")
                : Objects.requireNonNullElse(number.group(6), "Infinity");
        return Double.parseDouble(number.group(1) + digits);
    }

    private static void setEnd(HostCall call, long endPointer, int length) {
        if (endPointer != 0) {
            call.machine.transfers.storePointer(endPointer, call.word(0) + length);
        }
    }
}
