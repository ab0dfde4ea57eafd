package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.UseLists;
import io.llvmkit.ir.spec.DebugRecordKind;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A note between instructions about a source variable or label, such as {@code #dbg_value(...)}. It is a handle. */
public final class DebugRecord {
    static final int LOCATION = 0;
    static final int VARIABLE = 1;
    static final int EXPRESSION = 2;
    static final int ASSIGN_ID = 3;
    static final int ADDRESS = 4;
    static final int ADDRESS_EXPRESSION = 5;

    final Body body;
    private final int slot;
    private final int generation;

    DebugRecord(Body body, int slot) {
        this.body = body;
        this.slot = slot;
        this.generation = body.generation(slot);
    }

    /** Returns what the record says. */
    public DebugRecordKind kind() {
        return Head.recordKind(body.head(slot()));
    }

    /** Returns a live view of the operands as they are written, without the debug location at the end. */
    public List<Metadata> operands() {
        return Views.list(() -> body.operandCount(slot()), this::operand);
    }

    /** Returns a snapshot of the values that the variable is computed from. A label has none. */
    public List<Value> values() {
        Metadata location = operand(LOCATION);
        if (location instanceof ValueMetadata single) {
            return List.of(single.value());
        }
        return location instanceof ArgumentList list ? list.values() : List.of();
    }

    /** Returns the {@code !DILocalVariable}, or the {@code !DILabel} of a label. */
    public MetadataNode variable() {
        return node(kind() == DebugRecordKind.LABEL ? 0 : VARIABLE, "variable");
    }

    /** Returns the {@code !DIExpression} that computes the variable from the values. A label has none. */
    public MetadataNode expression() {
        return node(EXPRESSION, "expression");
    }

    /** Returns the {@code !DIAssignID} of a {@code #dbg_assign}. */
    public MetadataNode assignId() {
        return node(ASSIGN_ID, "assignment id");
    }

    /** Returns the address that a {@code #dbg_assign} stores to, if this is one and the address is known. */
    public Optional<Value> address() {
        return kind() == DebugRecordKind.ASSIGN && operand(ADDRESS) instanceof ValueMetadata address
                ? Optional.of(address.value())
                : Optional.empty();
    }

    /** Returns the {@code !DIExpression} that goes with the address of a {@code #dbg_assign}. */
    public MetadataNode addressExpression() {
        return node(ADDRESS_EXPRESSION, "address expression");
    }

    /** Returns the source location. A valid record has one. */
    public Optional<MetadataNode> debugLocation() {
        return Handles.optionalNode(body.module(), body.location(slot()));
    }

    /** Returns the block that holds this record. */
    public BasicBlock block() {
        return new BasicBlock(body, body.layout().blockOf(slot()));
    }

    /** Returns the instruction that this record precedes. In a finished block there is one. */
    public Optional<IrInstruction> nextInstruction() {
        return Handles.optionalInstruction(body, body.layout().nextInstruction(slot()));
    }

    /** Returns whether this handle is stale, because the record is gone. */
    public boolean isErased() {
        return body.generation(slot) != generation;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DebugRecord that
                && slot == that.slot
                && body == that.body
                && generation == that.generation;
    }

    @Override
    public int hashCode() {
        return 31 * body.function().ref() + slot;
    }

    /** Returns the record in LLVM's syntax. */
    @Override
    public String toString() {
        return isErased() ? Texts.ERASED : Texts.entry(body, slot);
    }

    int slot() {
        if (isErased()) {
            throw Refusals.stale("debug record");
        }
        return slot;
    }

    /** Returns the run of records whose last is this entry, which is empty if the entry is no record. */
    static List<DebugRecord> endingAt(Body body, int last) {
        if (last == Body.NONE || body.isInstruction(last)) {
            return List.of();
        }
        List<DebugRecord> records = new ArrayList<>();
        for (int slot = last;
                slot != Body.NONE && !body.isInstruction(slot);
                slot = body.layout().previousEntry(slot)) {
            records.add(new DebugRecord(body, slot));
        }
        Collections.reverse(records);
        return records;
    }

    /** Returns the records that mention a local value, directly or in an argument list. */
    static List<DebugRecord> mentioning(Body body, int local) {
        IntLinkedOpenHashSet slots = null;
        UseLists lists = body.uses();
        for (int use = lists.first(local); use != Body.NONE; use = lists.next(use)) {
            int user = lists.user(use);
            int holder = body.head(user) == Head.ARGUMENT_LIST ? body.detail(user) : user;
            if (holder != Body.NONE && Head.isDebugRecord(body.head(holder))) {
                slots = slots == null ? new IntLinkedOpenHashSet(2) : slots;
                slots.add(holder);
            }
        }
        if (slots == null) {
            return List.of();
        }
        List<DebugRecord> records = new ArrayList<>(slots.size());
        slots.forEach((int slot) -> records.add(new DebugRecord(body, slot)));
        return records;
    }

    private Metadata operand(int index) {
        int ref = body.operand(slot(), index);
        return Handles.metadata(
                body.module(), body, ref == Ref.NONE ? body.module().nodes().tuple() : ref);
    }

    private MetadataNode node(int index, String role) {
        if (index < body.operandCount(slot()) && operand(index) instanceof MetadataNode node) {
            return node;
        }
        throw Refusals.of("no-such-operand", "'" + this + "' has no " + role);
    }
}
