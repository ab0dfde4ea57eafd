package io.llvmkit.tablegen.intrinsics;

import io.llvmkit.tablegen.Def;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * Spells an intrinsic's types. It decodes the numbers that LLVM's records compute for a signature rather than the
 * declared types, since LLVM itself goes by those numbers and the two can differ.
 */
final class TypeWords {
    private static final Pattern OVERLOAD = Pattern.compile("(^|[{;]|, )any");
    private static final Pattern INTEGER = Pattern.compile("I\\d+");
    private static final Pattern VECTOR = Pattern.compile("V\\d+");

    private final Def intrinsic;
    private final Map<Long, String> codeNames;
    private final Iterator<Long> codes;

    TypeWords(Def intrinsic, Map<Long, String> codeNames) {
        this.intrinsic = intrinsic;
        this.codeNames = codeNames;
        List<Long> signature = intrinsic.def("TypeInfo").integers("TypeSig");
        this.codes = (signature.isEmpty() ? List.of(0L) : signature).iterator();
    }

    static boolean hasOverload(String slots) {
        return OVERLOAD.matcher(slots).find();
    }

    boolean hasNext() {
        return codes.hasNext();
    }

    /** Returns the result's type first, and then each parameter's. */
    String next() {
        long number = code();
        String name = codeNames.getOrDefault(number, Long.toString(number));
        if (INTEGER.matcher(name).matches()) return "i" + name.substring(1);
        if (VECTOR.matcher(name).matches()) return "v" + name.substring(1) + next();
        return switch (name) {
            case "Done" -> "void";
            case "VARARG" -> "...";
            case "F16" -> "f16";
            case "BF16" -> "bf16";
            case "F32" -> "f32";
            case "F64" -> "f64";
            case "F128" -> "f128";
            case "PPCF128" -> "ppcf128";
            case "MMX" -> "v1i64";
            case "AMX" -> "x86amx";
            case "TOKEN" -> "token";
            case "METADATA" -> "metadata";
            case "AARCH64_SVCOUNT" -> "target:aarch64.svcount";
            case "PTR" -> "p0";
            case "ANYPTR" -> "p" + code();
            case "EXTERNREF" -> "p10";
            case "FUNCREF" -> "p20";
            case "SCALABLE_VEC" -> "nx" + next();
            case "EMPTYSTRUCT" -> struct(0);
            case "STRUCT" -> struct(code() + 2);
            case "ARG" -> argument(code());
            case "EXTEND_ARG" -> "wider:" + reference();
            case "TRUNC_ARG" -> "narrower:" + reference();
            case "VEC_ELEMENT" -> "element:" + reference();
            case "VEC_OF_BITCASTS_TO_INT" -> "asint:" + reference();
            case "SUBDIVIDE2_ARG" -> "split:" + reference() + ":2";
            case "SUBDIVIDE4_ARG" -> "split:" + reference() + ":4";
            case "SAME_VEC_WIDTH_ARG" -> "lanes:" + reference() + ":" + next();
            case "ONE_NTH_ELTS_VEC_ARG" -> "fraction:" + code() + ":" + code();
            case "VEC_OF_ANYPTRS_TO_ELT" -> {
                code(); // Its own number among the overloads, which its position gives too.
                yield "anyptrs:" + code();
            }
            default -> throw intrinsic.error("the type code " + name + " is new to llvmkit");
        };
    }

    private String struct(long size) {
        var fields = new StringJoiner(";", "{", "}");
        for (long i = 0; i < size; i++) fields.add(next());
        return fields.toString();
    }

    /** The low three bits say what kind of type is allowed, and the rest number the overload. */
    private String argument(long info) {
        return switch ((int) info & 7) {
            case 0 -> "any";
            case 1 -> "anyint";
            case 2 -> "anyfloat";
            case 3 -> "anyvector";
            case 4 -> "anyptr";
            case 7 -> "same:" + (info >> 3);
            default -> throw intrinsic.error("the overload kind " + (info & 7) + " is new to llvmkit");
        };
    }

    private long reference() {
        return code() >> 3;
    }

    private long code() {
        if (!codes.hasNext()) throw intrinsic.error("the signature ends in the middle of a type");
        return codes.next();
    }
}
