package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.Opcode;

/** Writes the record of one instruction or debug record. It leaves the less common ones to {@link RareInstructions}. */
final class InstructionWriter {
    private final ModuleStore module;
    private final AttributeWriter attributes;
    private final ValueIds values;
    private final MetadataIds metadata;
    private final NameTable bundleTags;
    private final BitstreamWriter out;
    private final FieldBuffer fields;
    private final Operands operands;
    private final RareInstructions rare;
    private final int allocaAddressSpace;

    InstructionWriter(ModuleWriter parent, BitstreamWriter out) {
        this.module = parent.module;
        this.attributes = parent.attributes;
        this.values = parent.values;
        this.metadata = parent.metadata.ids;
        this.bundleTags = parent.bundleTags;
        this.out = out;
        this.fields = out.fields();
        this.operands = new Operands(parent, fields);
        this.rare = new RareInstructions(parent, operands, fields);
        this.allocaAddressSpace = module.dataLayout().allocaAddressSpace();
    }

    void start(Body body, int firstResult) {
        operands.body = body;
        operands.nextId = firstResult;
    }

    void write(int slot, int head) {
        Operands in = operands;
        in.slot = slot;
        HeadPlan plan = HeadPlan.of(head);
        int count = in.count();
        switch (plan.pattern()) {
            case HeadPlan.PAIR -> out.record(plan.form(), in.typed(0), in.value(1), plan.setting(), plan.flags(), 0);
            case HeadPlan.CONVERSION ->
                out.record(plan.form(), in.typed(0), in.resultType(), plan.setting(), plan.flags(), 0);
            case HeadPlan.STORE -> out.record(Forms.STORE, in.typed(1), in.typed(0), plan.setting(), plan.flags(), 0);
            case HeadPlan.GEP -> writeGep(plan.flags(), count);
            case HeadPlan.BRANCH -> {
                if (count == 1) {
                    out.record(Forms.JUMP, in.block(0), 0, 0, 0, 0);
                } else {
                    out.record(Forms.BRANCH, in.block(1), in.block(2), in.value(0), 0, 0);
                }
            }
            case HeadPlan.CALL -> writeCall(plan, count);
            case HeadPlan.PHI -> writePhi(plan.flags(), count);
            case HeadPlan.ALLOCA -> writeAlloca(plan.setting());
            case HeadPlan.SELECT -> out.record(plan.form(), in.typed(1), in.value(2), in.typed(0), plan.flags(), 0);
            case HeadPlan.EXTRACT_ELEMENT -> out.record(Forms.EXTRACT_ELEMENT, in.typed(0), in.typed(1), 0, 0, 0);
            case HeadPlan.INSERT_ELEMENT ->
                out.record(Forms.INSERT_ELEMENT, in.typed(0), in.value(1), in.typed(2), 0, 0);
            case HeadPlan.RETURN ->
                out.record(count == 0 ? Forms.RETURN_VOID : Forms.RETURN, count == 0 ? 0 : in.typed(0), 0, 0, 0, 0);
            default -> out.record(rare.describe(plan, count));
        }
        in.nextId += BodySurvey.resultCount(in.body.type(slot));
    }

    void writeDebugRecord(int slot) {
        Body body = operands.body;
        operands.slot = slot;
        DebugRecordKind kind = Head.recordKind(body.head(slot));
        int code = Encodings.DEBUG_RECORDS.encode(kind);
        fields.add(metadata.id(body.location(slot)));
        if (kind != DebugRecordKind.LABEL) {
            addMetadata(1);
            addMetadata(2);
        }
        int distance = BodySurvey.isSingleValueRecord(body, slot)
                ? operands.nextId - values.id(Ref.unwrap(operands.ref(0)))
                : 0;
        if (distance > 0) {
            fields.add(distance);
            code = BodyCode.DEBUG_PLAIN_VALUE;
        } else {
            addMetadata(0);
        }
        if (kind == DebugRecordKind.ASSIGN) {
            addMetadata(3);
            addMetadata(5);
            addMetadata(4);
        }
        out.record(code);
    }

    private void addMetadata(int index) {
        fields.add(metadata.id(operands.ref(index)));
    }

    private void writeGep(int flags, int count) {
        Operands in = operands;
        int type = in.detailType();
        if (count == 2) {
            out.record(Forms.GEP_BY_ONE, flags, type, in.typed(0), in.typed(1), 0);
        } else if (count == 3) {
            out.record(Forms.GEP_BY_TWO, flags, type, in.typed(0), in.typed(1), in.typed(2));
        } else {
            fields.add(flags).add(type);
            in.addTyped(0, count);
            out.record(BodyCode.GEP);
        }
    }

    private void writePhi(int flags, int count) {
        fields.add(operands.resultType());
        for (int i = 0; i < count; i += 2) {
            fields.addSigned((long) operands.nextId - operands.absolute(i)).add(operands.block(i + 1));
        }
        if (flags != 0) {
            fields.add(flags);
        }
        out.record(BodyCode.PHI);
    }

    private void writeAlloca(int setting) {
        Operands in = operands;
        int space = module.types().addressSpace(in.body.type(in.slot));
        int allocated = in.detailType();
        int sizeType = in.typeOf(0);
        long last = space == allocaAddressSpace ? setting : FieldBuffer.pair(setting, space);
        out.record(Forms.ALLOCA, allocated, sizeType, in.absolute(0), last, 0);
    }

    private void writeCall(HeadPlan plan, int count) {
        Body body = operands.body;
        int slot = operands.slot;
        int arguments = body.argumentCount(slot);
        int firstBlock = body.bundles(slot) == 0 ? 1 + arguments : writeBundles(body.bundles(slot), 1 + arguments);
        fields.add(attributes.id(body.attributes(slot))).add(plan.setting());
        int code = BodyCode.CALL;
        if (firstBlock < count) {
            code = addTargets(plan.head(), firstBlock, count);
        } else if (plan.flags() != 0) {
            fields.add(plan.flags());
        }
        int parameters = module.types().parameterCount(body.detail(slot));
        fields.add(operands.detailType()).addOneOrTwo(operands.typed(0));
        for (int i = 1; i <= parameters; i++) {
            fields.add(operands.value(i));
        }
        if (arguments > parameters) {
            operands.addTyped(1 + parameters, 1 + arguments);
        }
        out.record(code);
    }

    /** Adds the blocks of an {@code invoke} or a {@code callbr}, and returns its code. */
    private int addTargets(int head, int first, int end) {
        if (Head.is(head, Opcode.INVOKE)) {
            operands.addBlocks(first, end);
            return BodyCode.INVOKE;
        }
        fields.add(operands.block(first)).add(end - first - 1L);
        operands.addBlocks(first + 1, end);
        return BodyCode.CALL_BRANCH;
    }

    /** Writes a record for each bundle, whose operands start at {@code first}, and returns where they end. */
    private int writeBundles(int bundles, int first) {
        RecordPool lists = module.lists();
        int at = first;
        for (int i = 0; i < lists.length(bundles); i += 2) {
            fields.add(bundleTags.position(lists.word(bundles, i)));
            for (int end = at + lists.word(bundles, i + 1); at < end; at++) {
                if (Ref.isMetadata(operands.ref(at))) {
                    fields.add(BodyCode.BUNDLE_METADATA).add(operands.value(at));
                } else {
                    fields.addOneOrTwo(operands.typed(at));
                }
            }
            out.record(BodyCode.BUNDLE);
        }
        return at;
    }
}
