package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.type.TypeKind;

/** Gives the operands and types of the slot that is being written as fields. Values count back from {@link #nextId}. */
final class Operands {
    @SuppressWarnings("NullAway.Init") // Set before each body is written.
    Body body;

    int slot;

    /** The id that the result of the slot gets, if it has one. */
    int nextId;

    private final ModuleStore module;
    private final TypeWriter types;
    private final ValueIds values;
    private final MetadataIds metadata;
    private final NameTable syncScopes;
    private final FieldBuffer fields;

    Operands(ModuleWriter parent, FieldBuffer fields) {
        this.module = parent.module;
        this.types = parent.types;
        this.values = parent.values;
        this.metadata = parent.metadata.ids;
        this.syncScopes = parent.syncScopes;
        this.fields = fields;
    }

    /** Adds what one field of an {@link InstructionRecord} stands for. */
    void add(InstructionRecord.Field field, int count) {
        int argument = field.argument();
        switch (field.source()) {
            case NUMBER -> fields.add(argument);
            case TYPED -> addTyped(argument, argument + 1);
            case VALUE -> fields.add(value(argument));
            case TYPE_OF -> fields.add(typeOf(argument));
            case RESULT_TYPE -> fields.add(resultType());
            case DETAIL_TYPE -> fields.add(detailType());
            case SYNC_SCOPE -> fields.add(syncScopes.position(detail()));
            case MASK -> fields.add(distanceTo(values.id(values.mask(detail(), body.type(slot)))));
            case COUNT -> fields.add((long) count - argument);
            case ALL_TYPED -> addTyped(argument, count);
            case ALL_BLOCKS -> addBlocks(argument, count);
            case CASES -> addCases(count);
            case CLAUSES -> addClauses(count);
            case INDICES -> addIndices(detail());
        }
    }

    @NotInlined
    int ref(int index) {
        return body.operand(slot, index);
    }

    /** Returns an operand whose type a reader cannot infer: if it comes later, a {@link FieldBuffer#pair} with that type. */
    @NotInlined
    long typed(int index) {
        int distance = nextId - absolute(index);
        return distance > 0 ? distance : FieldBuffer.pair(distance, typeOf(index));
    }

    /** Returns an operand whose type a reader knows, which may then be metadata. */
    long value(int index) {
        int operand = body.operand(slot, index);
        return distanceTo(Ref.isMetadata(operand) ? metadata.id(operand) : values.id(operand));
    }

    private long distanceTo(int id) {
        return Integer.toUnsignedLong(nextId - id);
    }

    @NotInlined
    int absolute(int index) {
        return values.id(body.operand(slot, index));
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
    void addTyped(int from, int to) {
        for (int i = from; i < to; i++) {
            fields.addOneOrTwo(typed(i));
        }
    }

    @NotInlined
    void addBlocks(int from, int to) {
        for (int i = from; i < to; i++) {
            fields.add(block(i));
        }
    }

    private void addCases(int count) {
        fields.add(block(1));
        for (int i = 2; i < count; i += 2) {
            fields.add(absolute(i)).add(block(i + 1));
        }
    }

    private void addClauses(int count) {
        for (int i = 0; i < count; i++) {
            boolean isFilter = module.types().kind(body.typeOf(ref(i))) == TypeKind.ARRAY;
            fields.add(isFilter).addOneOrTwo(typed(i));
        }
    }

    private void addIndices(int list) {
        for (int i = 0, count = module.lists().length(list); i < count; i++) {
            fields.add(Integer.toUnsignedLong(module.lists().word(list, i)));
        }
    }

    @NotInlined
    private int detail() {
        return body.detail(slot);
    }
}
