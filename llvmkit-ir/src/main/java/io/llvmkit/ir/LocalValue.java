package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.UseLists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value that belongs to one function. Its uses are in no particular order, and leave out those as metadata, so that
 * debug information cannot change what a pass does.
 */
public abstract sealed class LocalValue extends Value permits Argument, IrInstruction, Placeholder {
    LocalValue() {}

    /** Returns the body that this belongs to, or null for an argument of a declaration. */
    abstract @Nullable Body bodyOrNull();

    /** Returns the function that this value belongs to. */
    public abstract IrFunction function();

    @Override
    public final String name() {
        int ref = ref();
        Body body = bodyOrNull();
        return body == null ? "" : store().strings().text(body.names().get(ref));
    }

    /** Returns a snapshot of the operands that hold this value. */
    public final List<Use> uses() {
        return collect((body, slot, index) -> new Use(Handles.instruction(body, slot), index));
    }

    /** Returns a snapshot of the instructions that use this value, each as often as it does. */
    public final List<IrInstruction> users() {
        return collect((body, slot, index) -> Handles.instruction(body, slot));
    }

    /** Returns a snapshot of the debug records that mention this value, each once. */
    public final List<DebugRecord> debugUsers() {
        int ref = ref();
        Body body = bodyOrNull();
        return body == null ? List.of() : DebugRecord.mentioning(body, ref);
    }

    /** Returns whether any instruction uses this value. */
    public final boolean isUsed() {
        return countUses(1) > 0;
    }

    /** Returns whether just one operand holds this value. */
    public final boolean hasOneUse() {
        return countUses(2) == 1;
    }

    /** Returns how many operands hold this value, in time that grows with their number. */
    public final int useCount() {
        return countUses(Integer.MAX_VALUE);
    }

    @Override
    final int refIn(ModuleStore target, @Nullable Body body) {
        int ref = ref();
        if (body == null || body != bodyOrNull()) {
            throw Refusals.foreign(toOperandString(), function(), target, body);
        }
        return ref;
    }

    private int countUses(int limit) {
        int ref = ref();
        Body body = bodyOrNull();
        if (body == null) {
            return 0;
        }
        UseLists lists = body.uses();
        int count = 0;
        for (int use = lists.first(ref); use != Body.NONE && count < limit; use = lists.next(use)) {
            count += lists.isMetadataUse(use) ? 0 : 1;
        }
        return count;
    }

    private <T> List<T> collect(UseReader<T> reader) {
        int ref = ref();
        Body body = bodyOrNull();
        if (body == null) {
            return List.of();
        }
        List<T> found = new ArrayList<>(2);
        UseLists lists = body.uses();
        for (int use = lists.first(ref); use != Body.NONE; use = lists.next(use)) {
            if (!lists.isMetadataUse(use)) {
                found.add(reader.read(body, lists.user(use), lists.operandIndex(use)));
            }
        }
        return found;
    }

    private interface UseReader<T> {
        T read(Body body, int slot, int storedIndex);
    }
}
