package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;

/** Gives the operands and types of the slot that is being written as fields. Values count back from {@link #nextId}. */
final class Operands {
    @SuppressWarnings("NullAway.Init") // Set before each body is written.
    Body body;

    int slot;

    /** The id that the result of the slot gets, if it has one. */
    int nextId;

    private final TypeWriter types;
    private final ValueIds values;
    private final MetadataIds metadata;
    private final FieldBuffer fields;

    Operands(ModuleWriter parent, FieldBuffer fields) {
        this.types = parent.types;
        this.values = parent.values;
        this.metadata = parent.metadata.ids;
        this.fields = fields;
    }

    @NotInlined
    int ref(int index) {
        return body.operand(slot, index);
    }

    int count() {
        return body.operandCount(slot);
    }

    /** Returns an operand whose type a reader cannot infer: if it comes later, a {@link FieldBuffer#pair} with that type. */
    long typed(int index) {
        int distance = nextId - values.inlinedId(body.operand(slot, index));
        return distance > 0 ? distance : FieldBuffer.pair(distance, typeOf(index));
    }

    /** Returns an operand whose type a reader knows, which may then be metadata. */
    long value(int index) {
        int operand = body.operand(slot, index);
        return distanceTo(Ref.isMetadata(operand) ? metadata.id(operand) : values.inlinedId(operand));
    }

    long distanceTo(int id) {
        return Integer.toUnsignedLong(nextId - id);
    }

    @NotInlined
    int absolute(int index) {
        return values.inlinedId(body.operand(slot, index));
    }

    @NotInlined
    int block(int index) {
        return values.blockId(body.operand(slot, index));
    }

    @NotInlined
    int typeOf(int index) {
        return types.id(body.typeOf(ref(index)));
    }

    @NotInlined
    int resultType() {
        return types.id(body.type(slot));
    }

    /** Returns the type that is the slot's detail. */
    @NotInlined
    int detailType() {
        return types.id(body.detail(slot));
    }

    @NotInlined
    FieldBuffer addTyped(int from, int to) {
        for (int i = from; i < to; i++) {
            fields.addOneOrTwo(typed(i));
        }
        return fields;
    }

    @NotInlined
    FieldBuffer addBlocks(int from, int to) {
        for (int i = from; i < to; i++) {
            fields.add(block(i));
        }
        return fields;
    }
}
