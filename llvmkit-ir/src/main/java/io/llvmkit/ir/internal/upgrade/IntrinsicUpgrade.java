package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.fold.ConstantFolder;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.intrinsic.SignatureMatch;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the old intrinsics of a module, and gives the current ones their attributes.
 *
 * <p>Functions and calls are taken in the order in which LLVM takes them, since that decides the order of the new
 * declarations and the numbers in the names of new values. No body is looked at until a declaration proves to be old.
 */
final class IntrinsicUpgrade {
    static final String PREFIX = "llvm.";

    private final ModuleStore module;
    private final Declarations declarations;
    private final Typing typing;
    private final ConstantFolder folder;
    private @Nullable CallIndex calls;

    IntrinsicUpgrade(ModuleStore module) {
        this.module = module;
        this.declarations = new Declarations(module);
        this.typing = new Typing(module);
        this.folder = new ConstantFolder(module);
    }

    Declarations declarations() {
        return declarations;
    }

    Typing typing() {
        return typing;
    }

    ConstantFolder folder() {
        return folder;
    }

    CallIndex calls() {
        if (calls == null) {
            calls = new CallIndex(module);
        }
        return calls;
    }

    /** Upgrades each declaration, with its calls, before it looks at the next. */
    void upgradeText() {
        GlobalData next = module.globals().first(GlobalData.Kind.FUNCTION);
        while (firstIntrinsic(next) instanceof FunctionData function) {
            next = function.next();
            Retirement retirement = examine(function);
            if (retirement != null) {
                retire(retirement, inUseOrder(calls().take(function.ref()), function));
            }
        }
        finish();
    }

    /** Upgrades all declarations, and then the calls in the order of the text. */
    void upgradeBitcode() {
        Map<Integer, Retirement> retirements = new LinkedHashMap<>();
        GlobalData next = module.globals().first(GlobalData.Kind.FUNCTION);
        for (; firstIntrinsic(next) instanceof FunctionData function; next = function.next()) {
            Retirement retirement = examine(function);
            if (retirement != null) {
                retirements.put(function.ref(), retirement);
            }
        }
        List<CallIndex.Site> sites = new ArrayList<>();
        for (Retirement retirement : retirements.values()) {
            sites.addAll(calls().take(retirement.old().function.ref()));
        }
        Collections.sort(sites);
        for (CallIndex.Site site : sites) {
            upgradeCall(Objects.requireNonNull(retirements.get(site.body().callee(site.slot()))), site);
        }
        // A successor can be old itself, and has calls only now.
        for (Retirement retirement : retirements.values()) {
            retire(retirement, calls().take(retirement.old().function.ref()));
        }
    }

    /** Skips the functions of other names. This is the only code here that a modern module runs often. */
    private @Nullable GlobalData firstIntrinsic(@Nullable GlobalData from) {
        GlobalData next = from;
        while (next != null && !module.strings().startsWith(next.name(), PREFIX)) {
            next = next.next();
        }
        return next;
    }

    /** Gives each call of an intrinsic that has no declaration the overload that its types call for. */
    void declareCalled(List<Upgrades.Undeclared> undeclared) {
        List<Upgrades.Undeclared> byName = new ArrayList<>(undeclared);
        byName.sort((left, right) -> module.strings().compare(left.name(), right.name()));
        byName.forEach(this::declareCalled);
        finish();
    }

    private void declareCalled(Upgrades.Undeclared undeclared) {
        String name = module.strings().text(undeclared.name());
        Span firstUse = module.spanAt(undeclared.sourceOffset());
        if (calls().isUsedAsValue(undeclared.ref())) {
            throw refusal("intrinsic-address", firstUse, "'@" + name + "' is not declared, so it can only be called");
        }
        Intrinsic intrinsic = Intrinsic.lookup(name).orElse(null);
        List<CallIndex.Site> sites = calls().take(undeclared.ref());
        for (int i = sites.size() - 1; i >= 0; i--) {
            CallIndex.Site site = sites.get(i);
            int type = site.body().detail(site.slot());
            List<IrType> overloads = declarations.overloads(intrinsic, type);
            if (intrinsic != null && overloads != null) {
                site.body()
                        .setOperand(
                                site.slot(),
                                0,
                                declarations.declare(intrinsic, overloads).ref());
                continue;
            }
            Retirement retirement = examine(declarations.add(name, type));
            if (retirement == null) {
                throw new LlvmkitException(whyNotCallable(name, intrinsic, type).withSpan(firstUse));
            }
            site.body().setOperand(site.slot(), 0, retirement.old().function.ref());
            retire(retirement, List.of(site));
        }
    }

    private Diagnostic whyNotCallable(String name, @Nullable Intrinsic intrinsic, int type) {
        if (intrinsic != null
                && intrinsic.match((FunctionType) module.types().value(type))
                        instanceof SignatureMatch.Mismatch mismatch) {
            return Diagnostic.error("intrinsic-signature", null, mismatch.message());
        }
        try {
            Intrinsic.named(name);
        } catch (LlvmkitException unknown) {
            return unknown.diagnostic(); // It suggests a similar name.
        }
        throw new IllegalStateException("an intrinsic was found by one look-up and not by the other");
    }

    /** An old function, whose successors are declared, and what becomes of its calls. */
    private record Retirement(OldDeclaration old, Rewrite rewrite) {}

    private @Nullable Retirement examine(FunctionData function) {
        var old = new OldDeclaration(module, declarations, function);
        Rewrite rewrite;
        try {
            rewrite = rewriteFor(old);
        } catch (LlvmkitException unfit) {
            throw cannotUpgrade("the declaration", old, function.sourceOffset, unfit);
        }
        if (rewrite != null) {
            return new Retirement(old, rewrite);
        }
        if (old.intrinsic != null && old.overloads != null) {
            declarations.setAttributes(function, old.intrinsic);
        }
        return null;
    }

    private static @Nullable Rewrite rewriteFor(OldDeclaration old) {
        Rewrite rewrite = switch (old.wordAt(0)) {
            case "dbg" -> DebugIntrinsics.rewriteFor(old);
            // The broadcasts of masks are the only retired ones that LLVM still defines.
            case "x86" ->
                old.overloads == null || old.startsWith("x86.avx512.broadcastm") ? X86Intrinsics.rewriteFor(old) : null;
            case "arm", "aarch64" -> ArmIntrinsics.rewriteFor(old);
            case "amdgcn" -> AmdgpuIntrinsics.rewriteFor(old);
            case "nvvm" -> NvvmIntrinsics.rewriteFor(old);
            case "riscv" -> RiscvIntrinsics.rewriteFor(old);
            default -> GenericIntrinsics.rewriteFor(old);
        };
        return rewrite != null ? rewrite : old.remangled();
    }

    private void retire(Retirement retirement, List<CallIndex.Site> sites) {
        OldDeclaration old = retirement.old();
        if (calls().isUsedAsValue(old.function.ref())) {
            throw refusal(
                    "intrinsic-address",
                    module.spanAt(old.function.sourceOffset),
                    "the old intrinsic '" + old.fullName + "' can only be called, but its address is taken");
        }
        for (CallIndex.Site site : sites) {
            upgradeCall(retirement, site);
        }
        module.globals().remove(old.function);
    }

    private void upgradeCall(Retirement retirement, CallIndex.Site site) {
        OldDeclaration old = retirement.old();
        try {
            new OldCall(this, old.name, site.body(), site.slot()).replace(retirement.rewrite());
        } catch (LlvmkitException unfit) {
            throw cannotUpgrade("this call", old, site.body().sourceOffset(site.slot()), unfit);
        }
        if (Head.isCall(site.body().head(site.slot()))) {
            calls().add(site.body(), site.slot());
        }
    }

    /** Clears what metadata says of the functions that are gone. */
    void finish() {
        if (calls != null) {
            calls.dropMentionsOfRemovedGlobals();
        }
    }

    /** LLVM lists the calls that follow a declaration from last to first, then those before it from first to last. */
    private static List<CallIndex.Site> inUseOrder(List<CallIndex.Site> sites, FunctionData callee) {
        int before = sites.size();
        while (before > 0
                && callee.sourceOffset != ModuleStore.NO_OFFSET
                && sites.get(before - 1).body().function().sourceOffset >= callee.sourceOffset) {
            before--;
        }
        Collections.reverse(sites.subList(before, sites.size()));
        Collections.rotate(sites, -before);
        return sites;
    }

    private LlvmkitException cannotUpgrade(String what, OldDeclaration old, int offset, LlvmkitException cause) {
        return refusal(
                "old-intrinsic",
                module.spanAt(offset),
                "cannot upgrade " + what + " of the old intrinsic '" + old.fullName + "': "
                        + cause.diagnostic().message());
    }

    private static LlvmkitException refusal(String rule, @Nullable Span span, String message) {
        return new LlvmkitException(Diagnostic.error(rule, span, message));
    }
}
