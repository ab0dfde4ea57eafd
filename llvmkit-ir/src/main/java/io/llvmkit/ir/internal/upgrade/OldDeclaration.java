package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.TypeKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function whose name starts with {@code llvm.}, as the rules that decide whether it is old see it. */
final class OldDeclaration {
    final FunctionData function;
    final TypeTable types;
    final String fullName;

    /** The name after {@code llvm.}. */
    final String name;

    /** The intrinsic that has this name today, if any. */
    final @Nullable Intrinsic intrinsic;

    /** The overloads of that intrinsic, or null if the function does not fit it. */
    final @Nullable List<IrType> overloads;

    private final ModuleStore module;
    private final Declarations declarations;

    OldDeclaration(ModuleStore module, Declarations declarations, FunctionData function) {
        this.module = module;
        this.declarations = declarations;
        this.function = function;
        this.types = module.types();
        this.fullName = module.strings().text(function.name());
        this.name = fullName.substring(IntrinsicUpgrade.PREFIX.length());
        this.intrinsic = function.intrinsic(module.strings()).orElse(null);
        this.overloads = declarations.overloads(intrinsic, function.valueType);
    }

    int result() {
        return types.result(function.valueType);
    }

    /** Returns how many parameters there are. */
    int count() {
        return types.parameterCount(function.valueType);
    }

    int parameter(int index) {
        Emitter.require(index >= 0 && index < count(), "it has too few parameters");
        return types.parameter(function.valueType, index);
    }

    boolean startsWith(String prefix) {
        return name.startsWith(prefix);
    }

    /** Returns the part of the name from an index to the next dot, or to its end. */
    String wordAt(int index) {
        int dot = name.indexOf('.', index);
        return name.substring(index, dot < 0 ? name.length() : dot);
    }

    /** Declares what replaces this function, which gives up its name. It stays in the module, called or not. */
    FunctionData successor(String intrinsicName, int... overloadTypes) {
        List<IrType> chosen = new ArrayList<>();
        for (int type : overloadTypes) {
            chosen.add(types.value(type));
        }
        giveUpName();
        return declarations.declare(Intrinsic.named(IntrinsicUpgrade.PREFIX + intrinsicName), chosen);
    }

    /** Declares a successor whose name or type is not that of any intrinsic, as LLVM does for a few. */
    FunctionData irregularSuccessor(String wholeName, int type) {
        giveUpName();
        return declarations.declare(wholeName, type, ".invalid");
    }

    /** Declares a successor, and returns the rewrite that calls it. */
    Rewrite renamed(String intrinsicName, int... overloadTypes) {
        return new Redirection(successor(intrinsicName, overloadTypes), intrinsicName);
    }

    /** Returns the rewrite for a name whose suffixes do not spell the overloads as they are spelt today, or null. */
    @Nullable
    Rewrite remangled() {
        if (intrinsic == null) {
            return null;
        }
        if (overloads == null) {
            return withLiteralResult(intrinsic);
        }
        FunctionData successor = properlyNamed(function, intrinsic, overloads);
        return successor == function ? null : redirection(successor, intrinsic);
    }

    /** An intrinsic with several results once could return any struct of them. Now it is the literal, unpacked one. */
    private @Nullable Rewrite withLiteralResult(Intrinsic named) {
        if (types.kind(result()) != TypeKind.STRUCT) {
            return null;
        }
        int[] fields = new int[types.childCount(result())];
        Arrays.setAll(fields, i -> types.child(result(), i));
        int[] signature = new int[1 + count()];
        Arrays.setAll(signature, i -> i == 0 ? types.literalStruct(fields, false) : parameter(i - 1));
        int type = types.function(signature, types.isVarArgs(function.valueType));
        List<IrType> chosen = declarations.overloads(named, type);
        if (chosen == null) {
            return null;
        }
        return redirection(properlyNamed(irregularSuccessor(fullName, type), named, chosen), named);
    }

    private FunctionData properlyNamed(FunctionData declared, Intrinsic named, List<IrType> chosen) {
        String wanted = declarations.nameOf(named, chosen, declared.valueType);
        if (wanted.equals(fullName)) {
            return declared;
        }
        FunctionData successor = declarations.declare(wanted, declared.valueType, ".renamed");
        successor.callingConvention = declared.callingConvention;
        return successor;
    }

    private static Rewrite redirection(FunctionData successor, Intrinsic named) {
        return new Redirection(successor, named.name().substring(IntrinsicUpgrade.PREFIX.length()));
    }

    private void giveUpName() {
        module.globals().rename(function, 0);
    }
}
