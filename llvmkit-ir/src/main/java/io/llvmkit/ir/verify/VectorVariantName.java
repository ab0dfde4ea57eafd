package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.type.TypeKind;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names of the vector function ABI, such as {@code _ZGVnN2v_sin(vsin)}. Loaded only for a module that has one. */
final class VectorVariantName {
    private static final String INTERNAL_ISA = "_LLVM_";
    private static final Pattern PREFIX = Pattern.compile("_ZGV(_LLVM_|.)[MN](x|0*[1-9]\\d*)");
    private static final Pattern PARAMETER = Pattern.compile("(?:(v)|u|[lRLU](?:s\\d+|n?\\d*))(?:a(\\d{1,19}))?");
    private static final Pattern NAMES = Pattern.compile("_[^(]+(\\(.+\\))?", Pattern.DOTALL);

    private VectorVariantName() {}

    /** Returns what a name must do to be a variant of a function of this type and does not, or null. */
    static @Nullable String unmetNeed(String name, TypeTable types, int function) {
        Matcher matcher = PREFIX.matcher(name);
        if (!matcher.lookingAt()) {
            return "start with '_ZGV', an instruction set, 'M' or 'N', and a number of lanes";
        }
        String isa = matcher.group(1);
        boolean scalable = matcher.group(2).equals("x");
        int result = types.result(function);
        boolean anyVector = result != TypeTable.VOID;
        boolean allFitLanes = !anyVector || resultFitsLanes(types, result);
        int count = 0;
        int at = matcher.end();
        for (matcher.usePattern(PARAMETER); matcher.region(at, name.length()).lookingAt(); count++) {
            at = matcher.end();
            if (matcher.group(2) != null && new BigInteger(matcher.group(2)).bitCount() != 1) {
                return "give alignments that are powers of two";
            }
            if (matcher.group(1) != null && count < types.parameterCount(function)) {
                anyVector = true;
                allFitLanes &= fitsLane(types, types.parameter(function, count));
            }
        }
        if (count == 0 || count != types.parameterCount(function)) {
            return "describe each parameter of the function, and at least one";
        }
        if (scalable && !((isa.equals("s") || isa.equals("r")) && anyVector && allFitLanes)) {
            return "be for SVE or RISC-V, and for types that give the number of lanes, since it is scalable";
        }
        if (!matcher.usePattern(NAMES).region(at, name.length()).matches()) {
            return "end in '_' and the scalar function's name, then perhaps the vector function's in parentheses";
        }
        return isa.equals(INTERNAL_ISA) && matcher.group(1) == null ? "name the vector function in parentheses" : null;
    }

    private static boolean resultFitsLanes(TypeTable types, int result) {
        if (types.kind(result) != TypeKind.STRUCT) {
            return fitsLane(types, result);
        }
        boolean fits = !types.isIdentified(result) && !types.isPacked(result);
        for (int i = 0; i < types.childCount(result); i++) {
            fits &= fitsLane(types, types.child(result, i));
        }
        return fits;
    }

    private static boolean fitsLane(TypeTable types, int type) {
        int bits = types.scalarBits(type);
        return types.isPointer(type) || bits == 8 || bits == 16 || bits == 32 || bits == 64;
    }
}
