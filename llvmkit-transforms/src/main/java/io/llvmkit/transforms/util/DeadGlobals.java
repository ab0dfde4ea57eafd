package io.llvmkit.transforms.util;

import io.llvmkit.ir.Attachment;
import io.llvmkit.ir.BlockAddress;
import io.llvmkit.ir.Comdat;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.GlobalAlias;
import io.llvmkit.ir.GlobalIfunc;
import io.llvmkit.ir.GlobalObject;
import io.llvmkit.ir.GlobalValue;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.Pointers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Erases the globals that no other module can need, and that nothing leads to from those that one can. */
public final class DeadGlobals {
    private final Map<Comdat, List<GlobalValue>> groups = new HashMap<>();
    private final Set<Constant> live = new HashSet<>();
    private final Deque<Constant> pending = new ArrayDeque<>();

    private DeadGlobals() {}

    /** Erases those that pass a test. The members of a comdat stay or go together. */
    public static void erase(ModuleEditor module, Predicate<GlobalValue> mayGo) {
        var search = new DeadGlobals();
        List<GlobalValue> candidates = new ArrayList<>();
        for (GlobalValue global : module.globals()) {
            Comdat comdat = comdatOf(global);
            if (comdat != null) {
                search.groups
                        .computeIfAbsent(comdat, unused -> new ArrayList<>())
                        .add(global);
            }
            if ((global.isDeclaration() || global.linkage().isDiscardableIfUnused()) && mayGo.test(global)) {
                candidates.add(global);
            } else {
                search.reach(global);
            }
        }
        while (!candidates.isEmpty() && !search.pending.isEmpty()) {
            search.follow(search.pending.remove());
        }
        candidates.removeAll(search.live);
        if (!candidates.isEmpty()) {
            module.eraseGlobals(candidates);
        }
    }

    private static @Nullable Comdat comdatOf(GlobalValue global) {
        Value object = global instanceof GlobalAlias alias ? Pointers.underlyingObject(alias.aliasee()) : global;
        return object instanceof GlobalObject member ? member.comdat().orElse(null) : null;
    }

    private void reach(Value value) {
        if (value instanceof Constant constant && !(value instanceof IntConstant) && live.add(constant)) {
            pending.add(constant);
        }
    }

    private void follow(Constant constant) {
        constant.operands().forEach(this::reach);
        if (constant instanceof GlobalValue global) {
            List<GlobalValue> group = groups.remove(comdatOf(global));
            if (group != null) {
                group.forEach(this::reach);
            }
        }
        if (constant instanceof GlobalObject object) {
            // These attachments are references that the linker follows.
            for (Attachment attachment : object.attachments()) {
                if (attachment.kind().equals("associated") || attachment.kind().equals("implicit.ref")) {
                    attachment.node().constantElement(0).ifPresent(this::reach);
                }
            }
        }
        if (constant instanceof BlockAddress address) {
            reach(address.function());
        } else if (constant instanceof GlobalVariable variable) {
            variable.initializer().ifPresent(this::reach);
        } else if (constant instanceof GlobalAlias alias) {
            reach(alias.aliasee());
        } else if (constant instanceof GlobalIfunc ifunc) {
            reach(ifunc.resolver());
        } else if (constant instanceof IrFunction function) {
            followFunction(function);
        }
    }

    private void followFunction(IrFunction function) {
        function.personality().ifPresent(this::reach);
        function.prefix().ifPresent(this::reach);
        function.prologue().ifPresent(this::reach);
        function.usedConstants().forEach(this::reach);
    }
}
