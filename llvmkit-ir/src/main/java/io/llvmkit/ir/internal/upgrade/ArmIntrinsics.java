package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The old intrinsics of 32-bit and 64-bit Arm, but for those of the scalable vector extension. */
final class ArmIntrinsics {
    private ArmIntrinsics() {}

    static @Nullable Rewrite rewriteFor(OldDeclaration old) {
        String target = old.wordAt(0) + '.';
        if (!old.startsWith(target)) {
            return null;
        }
        String word = old.wordAt(target.length());
        boolean is32Bit = target.equals("arm.");
        if (word.startsWith("rbit")) {
            return old.renamed("bitreverse", old.parameter(0));
        }
        return switch (word) {
            case "thread" ->
                old.name.equals(target + "thread.pointer") ? old.renamed("thread.pointer", old.result()) : null;
            case "neon" -> old.startsWith(target + "neon.") ? neon(old, target + "neon.", is32Bit) : null;
            case "mve", "cde" ->
                old.startsWith("arm.mve.vrintn.v") ? old.renamed("roundeven", old.parameter(0)) : twoLanePredicate(old);
            case "sve" -> old.startsWith(SveIntrinsics.PREFIX) ? SveIntrinsics.rewriteFor(old) : null;
            default -> null;
        };
    }

    private static @Nullable Rewrite neon(OldDeclaration old, String prefix, boolean is32Bit) {
        String word = old.wordAt(prefix.length());
        String suffix = old.name.substring(prefix.length() + word.length());
        return switch (word) {
            case "bfdot" ->
                switch (suffix) {
                    case ".v2f32.v8i8" -> fromBytes(old, prefix + word, 4, true);
                    case ".v4f32.v16i8" -> fromBytes(old, prefix + word, 8, true);
                    default -> null;
                };
            case "bfmmla", "bfmlalb", "bfmlalt" ->
                suffix.equals(".v4f32.v16i8") ? fromBytes(old, prefix + word, 8, false) : null;
            default -> is32Bit ? neon32(old, word, suffix) : neon64(old, word);
        };
    }

    /** The products of {@code bfloat} vectors once took them as bytes. */
    private static Rewrite fromBytes(OldDeclaration old, String name, int lanes, boolean isOverloaded) {
        int factor = old.types.vector(lanes, TypeTable.BFLOAT, false);
        FunctionData successor = isOverloaded ? old.successor(name, old.result(), factor) : old.successor(name);
        return call -> call.recall(
                successor, call.arg(0), call.bitcast(call.arg(1), factor), call.bitcast(call.arg(2), factor));
    }

    private static @Nullable Rewrite neon32(OldDeclaration old, String word, String suffix) {
        if (suffix.isEmpty()) {
            return null;
        }
        return switch (word) {
            case "vclz" -> old.renamed("ctlz", old.parameter(0));
            case "vcnt" -> old.renamed("ctpop", old.parameter(0));
            case "vqadds" -> old.renamed("sadd.sat", old.parameter(0));
            case "vqaddu" -> old.renamed("uadd.sat", old.parameter(0));
            case "vqsubs" -> old.renamed("ssub.sat", old.parameter(0));
            case "vqsubu" -> old.renamed("usub.sat", old.parameter(0));
            case "vrinta" -> old.renamed("round", old.parameter(0));
            case "vrintn" -> old.renamed("roundeven", old.parameter(0));
            case "vrintm" -> old.renamed("floor", old.parameter(0));
            case "vrintp" -> old.renamed("ceil", old.parameter(0));
            case "vrintx" -> old.renamed("rint", old.parameter(0));
            case "vrintz" -> old.renamed("trunc", old.parameter(0));
            default -> null;
        };
    }

    private static @Nullable Rewrite neon64(OldDeclaration old, String word) {
        return switch (word) {
            case "frintn" -> old.renamed("roundeven", old.parameter(0));
            case "rbit" -> old.renamed("bitreverse", old.parameter(0));
            case "addp" ->
                old.count() == 2
                                && old.types.isVector(old.result())
                                && TypeTable.isFloat(old.types.scalar(old.result()))
                        ? old.renamed("aarch64.neon.faddp", old.result())
                        : null;
            case "bfcvt" -> call -> call.cast(Opcode.FPTRUNC, call.arg(0), TypeTable.BFLOAT);
            case "bfcvtn" ->
                call -> {
                    int low = narrowed(call, 0);
                    return call.shuffle(low, call.constants.zero(call.typeOf(low)), 8, i -> i);
                };
            case "bfcvtn2" -> call -> call.shuffle(call.shuffle(call.arg(0), 4, i -> i), narrowed(call, 1), 8, i -> i);
            default -> null;
        };
    }

    private static int narrowed(OldCall call, int index) {
        return call.cast(Opcode.FPTRUNC, call.arg(index), call.vector(4, TypeTable.BFLOAT));
    }

    /** The predicate of an operation on two 64-bit lanes once had four lanes. */
    private static @Nullable Rewrite twoLanePredicate(OldDeclaration old) {
        if (old.name.equals("arm.mve.vctp64")) {
            return old.result() == old.types.vector(4, TypeTable.I1, false)
                    ? call -> predicate(call, call.nameAlike(call.intrinsic(call.name, call.arg(0))), 4)
                    : null;
        }
        Intrinsic intrinsic = old.intrinsic;
        if (intrinsic == null || !old.name.endsWith(".v4i1") || !hadFourLanePredicate(old.name)) {
            return null;
        }
        return call -> {
            int[] arguments = call.args();
            Arrays.setAll(
                    arguments,
                    i -> call.types.scalar(call.argType(i)) == TypeTable.I1
                            ? predicate(call, call.arg(i), 2)
                            : call.arg(i));
            String name = intrinsic.name().substring(IntrinsicUpgrade.PREFIX.length());
            return call.nameAlike(call.intrinsic(call.type(), name, arguments));
        };
    }

    private static boolean hadFourLanePredicate(String name) {
        return name.matches("arm\\.(mve\\.(mull\\.int|vqdmull)\\.predicated\\.v2i64\\.v4i32"
                + "|mve\\.(vldr\\.gather|vstr\\.scatter)\\.base\\.(wb\\.)?predicated\\.v2i64\\.v2i64"
                + "|mve\\.vldr\\.gather\\.offset\\.predicated\\.v2i64\\.p0(i64)?\\.v2i64"
                + "|mve\\.vstr\\.scatter\\.offset\\.predicated\\.p0(i64)?\\.v2i64\\.v2i64"
                + "|cde\\.vcx[123]qa?\\.predicated\\.v2i64)\\.v4i1");
    }

    private static int predicate(OldCall call, int value, int lanes) {
        int bits = call.intrinsic("arm.mve.pred.v2i", value);
        return call.intrinsic(call.vector(lanes, TypeTable.I1), "arm.mve.pred.i2v", bits);
    }
}
