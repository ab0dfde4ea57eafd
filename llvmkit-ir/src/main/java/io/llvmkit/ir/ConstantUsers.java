package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.UserIndex;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;

/** Reads the module's index of users, leaving out metadata and the constants that nothing uses. */
final class ConstantUsers {
    private static final int FIRST_USERS = 8;

    private ConstantUsers() {}

    static List<Use> uses(ModuleStore store, int ref) {
        List<Use> uses = new ArrayList<>();
        for (long user : store.users().usersOf(ref)) {
            int slot = UserIndex.slot(user);
            if (slot != UserIndex.NO_SLOT) {
                Body body = bodyOf(store, user);
                for (int i = 0; i < body.operandCount(slot); i++) {
                    if (body.operand(slot, i) == ref) {
                        uses.add(new Use(Handles.instruction(body, slot), i));
                    }
                }
            }
        }
        return uses;
    }

    static List<Constant> constants(ModuleStore store, int ref) {
        List<Constant> found = new ArrayList<>();
        for (long user : store.users().search(IntList.of(ref)).users()) {
            int holder = UserIndex.holder(user);
            boolean used = Ref.kind(holder) == Ref.CONSTANT
                    ? isUsed(store, holder)
                    : Ref.kind(holder) == Ref.GLOBAL && UserIndex.slot(user) == UserIndex.NO_SLOT;
            if (used) {
                found.add(Handles.constant(store, holder));
            }
        }
        return found;
    }

    static List<Constant> usedBy(Body body) {
        List<Constant> used = new ArrayList<>();
        var seen = new IntOpenHashSet();
        Layout layout = body.layout();
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            for (int slot = layout.firstInstruction(block); slot != Body.NONE; slot = layout.nextInstruction(slot)) {
                for (int i = 0, count = body.operandCount(slot); i < count; i++) {
                    int ref = body.operand(slot, i);
                    if (Ref.isConstant(ref)
                            && seen.add(ref)
                            && Handles.constantOrAsm(body.module(), ref) instanceof Constant constant) {
                        used.add(constant);
                    }
                }
            }
        }
        return used;
    }

    static boolean isUsed(ModuleStore store, int ref) {
        return firstInstructions(store, ref) > 0
                || !holders(store, ref, IntSet.of(), 1).isEmpty();
    }

    /** Counts the instructions among the first few users, which settles most questions about a much-used constant. */
    static int firstInstructions(ModuleStore store, int ref) {
        int count = 0;
        for (long user : store.users().usersOf(ref, FIRST_USERS)) {
            int slot = UserIndex.slot(user);
            count += slot != UserIndex.NO_SLOT && hasOperand(bodyOf(store, user), slot, ref) ? 1 : 0;
        }
        return count;
    }

    /**
     * Returns up to {@code limit} instructions and globals that hold a constant, be it within other constants.
     *
     * @param ignored the globals whose own uses do not count
     */
    static List<Value> holders(ModuleStore store, int ref, IntSet ignored, int limit) {
        List<Value> found = new ArrayList<>();
        var seen = new IntOpenHashSet();
        var pending = IntArrayList.of(ref);
        while (!pending.isEmpty() && found.size() < limit) {
            int used = pending.popInt();
            for (long user : store.users().usersOf(used)) {
                int holder = UserIndex.holder(user);
                int slot = UserIndex.slot(user);
                if (Ref.kind(holder) == Ref.CONSTANT && seen.add(holder)) {
                    pending.add(holder);
                } else if (Ref.kind(holder) == Ref.GLOBAL && !ignored.contains(holder) && found.size() < limit) {
                    if (slot == UserIndex.NO_SLOT) {
                        found.add(Handles.constant(store, holder));
                    } else if (hasOperand(bodyOf(store, user), slot, used)) {
                        found.add(Handles.instruction(bodyOf(store, user), slot));
                    }
                }
            }
        }
        return found;
    }

    private static boolean hasOperand(Body body, int slot, int ref) {
        for (int i = 0; i < body.operandCount(slot); i++) {
            if (body.operand(slot, i) == ref) {
                return true;
            }
        }
        return false;
    }

    private static Body bodyOf(ModuleStore store, long user) {
        return ((FunctionData) store.globals().get(UserIndex.holder(user))).definedBody();
    }
}
