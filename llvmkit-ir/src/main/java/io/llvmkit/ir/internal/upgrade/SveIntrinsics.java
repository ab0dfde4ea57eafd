package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.type.IrType;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The old intrinsics of Arm's scalable vector extension. Tuples of vectors were once one long vector. */
final class SveIntrinsics {
    static final String PREFIX = "aarch64.sve.";

    private SveIntrinsics() {}

    static @Nullable Rewrite rewriteFor(OldDeclaration old) {
        String word = old.wordAt(PREFIX.length());
        String suffix = old.name.substring(PREFIX.length() + word.length());
        return switch (word) {
            case "bfdot", "bfmlalb", "bfmlalt" -> suffix.equals(".lane") ? withNarrowLaneIndex(old) : null;
            case "fcvt", "fcvtnt" -> suffix.equals(".bf16f32") ? SveIntrinsics::withFourLanePredicate : null;
            case "addqv" ->
                TypeTable.isFloat(old.types.scalar(old.result()))
                        ? old.renamed(PREFIX + "faddqv", old.result(), old.parameter(1))
                        : null;
            case "ld2", "ld3", "ld4" ->
                suffix.isEmpty() || suffix.startsWith(".nxv") ? load(old, word, word.charAt(2) - '0') : null;
            case "rev" -> suffix.startsWith(".nxv") ? old.renamed("vector.reverse", old.result()) : null;
            case "tuple" -> suffix.isEmpty() ? null : tuple(old, old.wordAt((PREFIX + "tuple.").length()));
            default -> null;
        };
    }

    private static Rewrite withNarrowLaneIndex(OldDeclaration old) {
        FunctionData successor = old.successor(old.name + ".v2");
        return call -> call.recall(successor, call.argsWith(3, call.i32(call.immediate(3))));
    }

    private static int withFourLanePredicate(OldCall call) {
        int bits = call.intrinsic(PREFIX + "convert.to.svbool", call.arg(1));
        int predicate = call.intrinsic(call.types.vector(4, TypeTable.I1, true), PREFIX + "convert.from.svbool", bits);
        return call.nameAlike(call.intrinsic(call.name + ".v2", call.argsWith(1, predicate)));
    }

    private static Rewrite load(OldDeclaration old, String word, int parts) {
        TypeTable types = old.types;
        Emitter.require(
                types.isVector(old.result()) && types.isVector(old.parameter(0)),
                "its result and its predicate must be vectors");
        int part = types.withScalar(old.parameter(0), types.element(old.result()));
        FunctionData successor = old.successor(PREFIX + word + ".sret", part);
        return call -> {
            int loaded = call.call(successor, call.args());
            return joined(call, parts, i -> call.extractValue(loaded, i));
        };
    }

    private static @Nullable Rewrite tuple(OldDeclaration old, String operation) {
        switch (operation) {
            case "get" -> {
                FunctionData extract = old.successor("vector.extract", old.result(), old.parameter(0));
                return call -> call.recall(extract, call.arg(0), firstLaneOfPart(call, call.type()));
            }
            case "set" -> {
                FunctionData insert = insertionWithIndexSuffix(old);
                return call -> call.recall(insert, call.arg(0), call.arg(2), firstLaneOfPart(call, call.argType(2)));
            }
            case "create2", "create3", "create4" -> {
                old.successor("vector.insert", old.result(), old.parameter(1));
                return call -> joined(call, operation.charAt("create".length()) - '0', call::arg);
            }
            default -> {
                return null;
            }
        }
    }

    /** LLVM first names this declaration with a suffix too many. It is renamed in its turn, and so comes later. */
    private static FunctionData insertionWithIndexSuffix(OldDeclaration old) {
        TypeTable types = old.types;
        Intrinsic insert = Intrinsic.named("llvm.vector.insert");
        List<IrType> overloads = List.of(types.value(old.parameter(0)), types.value(old.parameter(2)));
        String suffix = old.function.next() == null ? "" : ".i32"; // What follows the last function gets no turn.
        return old.irregularSuccessor(
                insert.mangledName(overloads).text() + suffix, types.intern(insert.functionType(overloads)));
    }

    private static int firstLaneOfPart(OldCall call, int partType) {
        Emitter.require(call.types.isVector(partType), "a part of a tuple must be a vector");
        return call.i64(call.immediate(1) * call.types.laneCount(partType));
    }

    private static int joined(OldCall call, int parts, IntUnaryOperator part) {
        Emitter.require(call.types.isVector(call.type()), "its result must be a vector");
        long lanes = call.types.laneCount(call.type()) / parts;
        int whole = call.constants.poison(call.type());
        for (int i = 0; i < parts; i++) {
            whole = call.intrinsic("vector.insert", whole, part.applyAsInt(i), call.i64(i * lanes));
        }
        return call.takeName(whole);
    }
}
