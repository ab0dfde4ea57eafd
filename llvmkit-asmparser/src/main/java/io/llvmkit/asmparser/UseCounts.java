package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.UserIndex;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.EnumMap;
import java.util.Map;

/**
 * Counts the uses that globals and constants have in the text so far. The parser only ever adds to a module, and a body is
 * complete before its directives, so each part is counted once however many questions follow.
 */
final class UseCounts {
    private final ModuleStore module;
    private final LocalScope locals;
    private final Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    private final Map<GlobalData.Kind, GlobalData> lastCounted = new EnumMap<>(GlobalData.Kind.class);
    private int countedConstants = 1;

    UseCounts(ModuleStore module, LocalScope locals) {
        this.module = module;
        this.locals = locals;
    }

    int of(int value) {
        ConstantPool constants = module.constants();
        while (countedConstants < constants.size()) {
            int constant = Ref.of(Ref.CONSTANT, countedConstants++);
            boolean isAddress = constants.is(constant, ConstantKind.BLOCK_ADDRESS);
            for (int i = 0; !isAddress && i < constants.operandCount(constant); i++) {
                count(constants.operand(constant, i));
            }
        }
        for (GlobalData.Kind kind : GlobalData.Kind.values()) {
            GlobalData last = lastCounted.get(kind);
            for (GlobalData next = last == null ? module.globals().first(kind) : last.next();
                    next != null;
                    next = next.next()) {
                countIn(next);
                lastCounted.put(kind, next);
            }
        }
        return counts.get(value);
    }

    private void countIn(GlobalData global) {
        for (int i = 0; i < global.operandCount(); i++) {
            count(global.operand(i));
        }
        if (global instanceof FunctionData function) {
            boolean isOpen = locals.isOpen() && locals.body.function().ref() == function.ref();
            Body body = isOpen ? locals.body : function.body();
            for (int slot = 0; body != null && slot < body.slotLimit(); slot++) {
                for (int i = 0; i < body.operandCount(slot); i++) {
                    count(body.operand(slot, i));
                }
            }
        }
    }

    private void count(int operand) {
        if (UserIndex.tracks(module, operand)) {
            counts.addTo(operand, 1);
        }
    }
}
