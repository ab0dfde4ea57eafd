package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.Linkage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import org.jspecify.annotations.Nullable;

/** Aliases and ifuncs. */
final class AliasChecks extends Checks {
    enum Fault implements Rule {
        ALIAS_LINKAGE,
        ALIAS_TYPE,
        ALIAS_TARGET,
        ALIAS_TO_DECLARATION,
        ALIAS_TO_INTERPOSABLE,
        ALIAS_CYCLE,
        IFUNC_RESOLVER
    }

    // The aliases and constants that the walk has entered, and those of them that it has not left yet.
    private final IntOpenHashSet entered = new IntOpenHashSet();
    private final IntOpenHashSet open = new IntOpenHashSet();

    AliasChecks(Cursor cursor) {
        super(cursor);
    }

    void check(AliasData alias) {
        boolean isIfunc = alias.kind() == GlobalData.Kind.IFUNC;
        String what = isIfunc ? "an ifunc" : "an alias";
        if (!alias.linkage.isValidForAlias() || (isIfunc && alias.linkage == Linkage.AVAILABLE_EXTERNALLY)) {
            report.here(Fault.ALIAS_LINKAGE, what + " cannot be " + quoted(alias.linkage));
        } else if (Ref.kind(alias.target) != Ref.GLOBAL && !constants.is(alias.target, ConstantKind.EXPRESSION)) {
            report.here(
                    isIfunc ? Fault.IFUNC_RESOLVER : Fault.ALIAS_TARGET,
                    what + " must lead to a global or a constant expression");
        } else if (module.typeOf(alias.target) != globals.type(alias.ref())) {
            report.here(
                    Fault.ALIAS_TYPE,
                    what + " of type " + typeText(globals.type(alias.ref())) + " cannot lead to a value of type "
                            + typeText(module.typeOf(alias.target)));
        } else if (isIfunc) {
            checkResolver(alias);
        } else {
            checkAliasee(alias);
        }
    }

    private void checkResolver(AliasData ifunc) {
        int target = PointerOrigins.CASTS_AND_ALIASES.strip(module, null, ifunc.target);
        FunctionData resolver = globals.asFunction(target);
        String need = resolver == null
                ? "be a function"
                : GlobalChecks.isDefinedElsewhere(resolver)
                        ? "be defined in this module"
                        : types.isPointer(types.result(resolver.valueType)) ? null : "return a pointer";
        if (need != null) {
            report.here(Fault.IFUNC_RESOLVER, "the resolver " + valueText(target) + " must " + need);
        }
    }

    private void checkAliasee(AliasData alias) {
        if (alias.linkage == Linkage.AVAILABLE_EXTERNALLY
                && (Ref.kind(alias.target) != Ref.GLOBAL || globals.get(alias.target).linkage != alias.linkage)) {
            report.here(
                    Fault.ALIAS_TARGET,
                    "an 'available_externally' alias must lead straight to a global of that linkage");
            return;
        }
        AliasData next = asAlias(alias.target);
        if (next != null && facts.isInterposable(next)) {
            report.here(
                            Fault.ALIAS_TO_INTERPOSABLE,
                            "an alias cannot lead to the alias " + valueText(next.ref())
                                    + ", which the linker may replace")
                    .noteAtValue(next.ref(), "it is defined here");
        }
        walk(alias);
    }

    /** Follows aliases and constants depth first. The complement of a reference on the stack says to leave it. */
    private void walk(AliasData root) {
        IntArrayList stack = IntArrayList.of(root.ref());
        while (!stack.isEmpty()) {
            int ref = stack.popInt();
            if (ref < 0) {
                open.remove(~ref);
            } else if (open.contains(ref)) {
                report.here(Fault.ALIAS_CYCLE, valueText(ref) + " is defined in terms of itself");
            } else if (entered.add(ref)) {
                open.add(ref);
                stack.add(~ref);
                AliasData alias = asAlias(ref);
                if (alias != null) {
                    follow(alias.target, alias.linkage != Linkage.AVAILABLE_EXTERNALLY, stack);
                }
                for (int i = 0; alias == null && i < constants.operandCount(ref); i++) {
                    follow(constants.operand(ref, i), true, stack);
                }
            }
        }
    }

    private void follow(int ref, boolean needsDefinition, IntArrayList stack) {
        if (needsDefinition && Ref.kind(ref) == Ref.GLOBAL && GlobalChecks.isDefinedElsewhere(globals.get(ref))) {
            report.here(
                            Fault.ALIAS_TO_DECLARATION,
                            "an alias must lead to a definition, but this module has none of " + valueText(ref))
                    .noteAtValue(ref, "it is declared here");
        } else if (Ref.kind(ref) == Ref.CONSTANT || asAlias(ref) != null) {
            stack.add(ref);
        }
    }

    private @Nullable AliasData asAlias(int ref) {
        return Ref.kind(ref) == Ref.GLOBAL
                        && globals.get(ref) instanceof AliasData alias
                        && alias.kind() == GlobalData.Kind.ALIAS
                ? alias
                : null;
    }
}
