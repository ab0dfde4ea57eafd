package io.llvmkit.ir;

import io.llvmkit.ir.internal.edit.Replacement;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.UserIndex;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** The edits that reach through a whole module. Each makes earlier {@link Checkpoint}s stale. */
final class Replacements {
    private Replacements() {}

    /** The handles of a constant or a node follow it to its replacement; those of a global do not. */
    static void replace(ModuleStore store, int replaced, int replacement) {
        if (replaced != replacement) {
            start(store).replace(replaced, replacement).apply();
        }
    }

    /** As in LLVM, the address of a block that is gone is 1: not null, and of no other block. */
    static void dropBlockAddress(ModuleStore store, int address) {
        ConstantPool constants = store.constants();
        Operation one = new Operation().reset(Opcode.INTTOPTR).add(constants.integer(TypeTable.I32, 1));
        one.type = constants.type(address);
        replace(store, address, constants.expression(one));
    }

    /** Retires the unused constants that hold some globals, and gives {@code poison} to the metadata that mentions any. */
    static void dropGlobals(ModuleStore store, List<GlobalData> globals) {
        Replacement replacement = start(store);
        IntArrayList doomed = IntArrayList.toList(globals.stream().mapToInt(GlobalData::ref));
        while (!doomed.isEmpty()) {
            int ref = doomed.popInt();
            boolean mentioned = false;
            for (long user : store.users().usersOf(ref)) {
                int holder = UserIndex.holder(user);
                if (Ref.kind(holder) == Ref.CONSTANT) {
                    store.constants().retire(holder);
                    doomed.add(holder);
                } else {
                    mentioned = true;
                }
            }
            if (mentioned) {
                replacement.replace(ref, store.constants().poison(store.typeOf(ref)));
            }
        }
        replacement.apply();
    }

    private static Replacement start(ModuleStore store) {
        ReadOnlyModule.of(store).removals.incrementAndGet();
        return new Replacement(store);
    }
}
