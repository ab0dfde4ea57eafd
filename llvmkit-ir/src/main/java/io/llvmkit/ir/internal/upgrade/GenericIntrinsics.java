package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.intrinsic.MangledName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The old intrinsics that belong to no target, and those of WebAssembly, which were only renamed. */
final class GenericIntrinsics {
    private static final String VECTOR = "experimental.vector.";
    private static final String REDUCE = VECTOR + "reduce.";

    private GenericIntrinsics() {}

    static @Nullable Rewrite rewriteFor(OldDeclaration old) {
        String word = old.wordAt(0);
        boolean hasSuffix = word.length() < old.name.length();
        return switch (word) {
            case "coro" -> old.name.equals("coro.end") && old.count() == 2 ? coroutineEnd(old) : null;
            case "ctlz", "cttz" -> hasSuffix && old.count() == 1 ? old.renamed(word, old.parameter(0)) : null;
            case "experimental" -> experimental(old);
            case "flt" -> old.startsWith("flt.rounds") ? old.renamed("get.rounding") : null;
            case "invariant" ->
                old.startsWith("invariant.group.barrier")
                        ? old.renamed("launder.invariant.group", old.parameter(0))
                        : null;
            case "lifetime" -> old.count() == 2 ? lifetime(old) : null;
            case "masked" -> old.count() == 4 && hasSuffix ? masked(old) : null;
            case "memcpy", "memmove" ->
                hasSuffix && old.count() == 5
                        ? old.renamed(word, old.parameter(0), old.parameter(1), old.parameter(2))
                        : null;
            case "memset" ->
                hasSuffix && old.count() == 5 ? old.renamed(word, old.parameter(0), old.parameter(2)) : null;
            case "objectsize" ->
                hasSuffix && (old.count() == 2 || old.count() == 3)
                        ? old.renamed(word, old.result(), old.parameter(0))
                        : null;
            case "ptr", "var" ->
                (old.startsWith("ptr.annotation.") || old.name.equals("var.annotation")) && old.count() == 4
                        ? old.renamed(word + ".annotation", old.parameter(0), old.parameter(1))
                        : null;
            case "stackprotectorcheck" -> hasSuffix ? null : call -> Ref.NONE;
            case "vector" ->
                old.startsWith("vector.splice")
                                && !old.startsWith("vector.splice.left")
                                && !old.startsWith("vector.splice.right")
                        ? GenericIntrinsics::splice
                        : null;
            case "wasm" -> relaxedSimd(old);
            default -> null;
        };
    }

    /** The end of a coroutine once took no token. It also had a result, for which LLVM has no replacement. */
    private static Rewrite coroutineEnd(OldDeclaration old) {
        FunctionData successor = old.successor(old.name);
        return call -> {
            Emitter.require(call.body.names().ofInstruction(call.slot) == 0, "it no longer has a result to name");
            return call.call(successor, call.argsAnd(call.constants.zero(TypeTable.TOKEN)));
        };
    }

    private static @Nullable Rewrite experimental(OldDeclaration old) {
        if (old.startsWith("experimental.stepvector.")) {
            return old.renamed("stepvector", old.result());
        }
        if (!old.startsWith(VECTOR) || old.startsWith(VECTOR + "extract.last.active")) {
            return null;
        }
        if (old.startsWith(VECTOR + "partial.reduce.add")) {
            return old.renamed("vector.partial.reduce.add", old.parameter(0), old.parameter(1));
        }
        String word = old.wordAt(VECTOR.length());
        if (!old.startsWith(VECTOR + word + '.')) {
            return word.equals("splice") ? GenericIntrinsics::splice : null;
        }
        return switch (word) {
            case "extract" -> old.renamed("vector.extract", old.result(), old.parameter(0));
            case "insert" -> old.renamed("vector.insert", old.parameter(0), old.parameter(1));
            case "reverse", "deinterleave2" -> old.renamed("vector." + word, old.parameter(0));
            case "interleave2" -> old.renamed("vector.interleave2", old.result());
            case "splice" -> GenericIntrinsics::splice;
            case "reduce" -> reduction(old);
            default -> null;
        };
    }

    private static @Nullable Rewrite reduction(OldDeclaration old) {
        String rest = old.name.substring(REDUCE.length());
        if (rest.matches("(add|mul|and|or|xor|[suf]max|[suf]min)\\.[a-z][0-9].*")) {
            return old.renamed("vector.reduce." + old.wordAt(REDUCE.length()), old.parameter(0));
        }
        if (rest.matches("v2\\.(fadd|fmul)\\.[fi][0-9].*")) {
            return old.renamed("vector.reduce." + old.wordAt(REDUCE.length() + "v2.".length()), old.parameter(1));
        }
        return null;
    }

    /** The sign of the offset once gave the direction. */
    private static int splice(OldCall call) {
        Emitter.require(call.isImmediate(2), "its offset must be an integer constant");
        long offset = call.constants.longValue(call.arg(2));
        String name = offset >= 0 ? "vector.splice.left" : "vector.splice.right";
        return call.intrinsic(name, call.arg(0), call.arg(1), call.i32(Math.abs(offset)));
    }

    /** LLVM 22 declares the marker for the type of the old size argument. Nothing can call that, but it is printed. */
    private static @Nullable Rewrite lifetime(OldDeclaration old) {
        String name = old.startsWith("lifetime.start") ? "lifetime.start" : "lifetime.end";
        if (!old.startsWith(name)) {
            return null;
        }
        int size = old.parameter(0);
        MangledName mangled = Intrinsic.named("llvm." + name).mangledName(List.of(old.types.value(size)));
        int type = old.types.function(new int[] {TypeTable.VOID, size}, false);
        return new Redirection(old.irregularSuccessor(mangled.text(), type), name);
    }

    private static @Nullable Rewrite masked(OldDeclaration old) {
        String word = old.wordAt("masked.".length());
        return switch (word) {
            case "load", "gather" -> old.renamed("masked." + word, old.result(), old.parameter(0));
            case "store", "scatter" -> old.renamed("masked." + word, old.parameter(0), old.parameter(1));
            default -> null;
        };
    }

    private static @Nullable Rewrite relaxedSimd(OldDeclaration old) {
        if (old.name.equals("wasm.dot.i8x16.i7x16.signed") || old.name.equals("wasm.dot.i8x16.i7x16.add.signed")) {
            return old.renamed(old.name.replace("wasm.", "wasm.relaxed."));
        }
        return switch (old.name.substring(0, old.name.indexOf('.', "wasm.".length()) + 1)) {
            case "wasm.fma." -> old.renamed("wasm.relaxed.madd", old.result());
            case "wasm.fms." -> old.renamed("wasm.relaxed.nmadd", old.result());
            case "wasm.laneselect." -> old.renamed("wasm.relaxed.laneselect", old.result());
            default -> null;
        };
    }
}
