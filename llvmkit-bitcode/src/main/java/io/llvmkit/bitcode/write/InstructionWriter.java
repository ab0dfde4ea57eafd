package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.Opcode;

/** Writes the record of one instruction or debug record. */
final class InstructionWriter {
    private final ModuleStore module;
    private final RefTable numbers;
    private final TypeWriter types;
    private final AttributeWriter attributes;
    private final ValueIds values;
    private final MetadataIds metadata;
    private final NameTable bundleTags;
    private final BitstreamWriter out;
    private final FieldBuffer fields;
    private final Operands operands;
    private final InstructionPlans plans = new InstructionPlans();
    private final int allocaAddressSpace;

    InstructionWriter(ModuleWriter parent, BitstreamWriter out) {
        this.module = parent.module;
        this.numbers = parent.numbers;
        this.types = parent.types;
        this.attributes = parent.attributes;
        this.values = parent.values;
        this.metadata = parent.metadata.ids;
        this.bundleTags = parent.bundleTags;
        this.out = out;
        this.fields = out.fields();
        this.operands = new Operands(parent, fields);
        this.allocaAddressSpace = module.dataLayout().allocaAddressSpace();
    }

    void start(Body body, int firstResult) {
        operands.body = body;
        operands.nextId = firstResult;
    }

    /** Returns the id that the result of the next instruction gets. */
    int nextId() {
        return operands.nextId;
    }

    void write(Body body, int slot) {
        int head = body.head(slot);
        int type = body.type(slot);
        int count = body.operandCount(slot);
        operands.slot = slot;
        if (Head.is(head, Opcode.BR)) {
            writeBranch(body, slot, count);
            return;
        }
        InstructionPlan plan = plans.of(head, count);
        PackedSum[] sums = plan.sums;
        if (sums == null || !writePacked(body, slot, plan, sums)) {
            switch (plan.code) {
                case BodyCode.CALL, BodyCode.INVOKE, BodyCode.CALL_BRANCH -> writeCall(body, slot, plan);
                case BodyCode.PHI -> writePhi(body, slot, plan.flags);
                case BodyCode.ALLOCA -> writeAlloca(plan.setting);
                default -> spellOut(plan, count);
            }
        }
        operands.nextId += BodySurvey.resultCount(type);
    }

    /** Returns false, and writes nothing, if a field is too wide or an operand is not an earlier value. */
    private boolean writePacked(Body body, int slot, InstructionPlan plan, PackedSum[] sums) {
        int result = body.type(slot);
        int type = types.id(result ^ ((result ^ body.detail(slot)) & plan.detailMask));
        int next = values.numberOf(operands.nextId);
        int first = next - numbers.get(body.operand(slot, 0));
        int second = next - numbers.get(body.operand(slot, plan.second));
        int third = next - numbers.get(body.operand(slot, plan.third));
        PackedSum sum = sums[sums[0].excess(first, second, third, type)];
        int isLater = ((first - 1) | (second - 1) | (third - 1)) >>> (Integer.SIZE - 1);
        if ((sum.excess(first, second, third, type) | isLater) != 0) {
            return false;
        }
        out.packedRecord(sum.of(first, second, third, type), sum.width);
        return true;
    }

    @NotInlined
    private void spellOut(InstructionPlan plan, int count) {
        for (InstructionRecord.Field field : plan.fields) {
            operands.add(field, count);
        }
        out.record(plan.code);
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

    private void writeBranch(Body body, int slot, int count) {
        int target = values.blockId(body.operand(slot, count >> 1));
        if (count == 1) {
            out.record(Forms.JUMP[Forms.tierOfBlocks(target)], target, 0, 0, 0, 0);
        } else {
            int other = values.blockId(body.operand(slot, 2));
            out.record(Forms.BRANCH[Forms.tierOfBlocks(target | other)], target, other, operands.value(0), 0, 0);
        }
    }

    private void writePhi(Body body, int slot, int flags) {
        int count = body.operandCount(slot);
        fields.add(operands.resultType()).reserve(count);
        for (int i = 0; i < count; i += 2) {
            fields.put(FieldBuffer.signed((long) operands.nextId - values.id(body.operand(slot, i))));
            fields.put(values.blockId(body.operand(slot, i + 1)));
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

    private void writeCall(Body body, int slot, InstructionPlan plan) {
        int arguments = body.argumentCount(slot);
        int firstBlock = body.bundles(slot) == 0 ? 1 + arguments : writeBundles(body.bundles(slot), 1 + arguments);
        int signature = body.detail(slot);
        fields.reserve(2);
        fields.put(attributes.id(body.attributes(slot)));
        fields.put(plan.setting);
        if (plan.code != BodyCode.CALL) {
            addTargets(plan.code, firstBlock, body.operandCount(slot));
        } else if (plan.flags != 0) {
            fields.add(plan.flags);
        }
        int parameters = module.types().parameterCount(signature);
        fields.reserve(3 + parameters);
        fields.put(types.id(signature));
        for (int i = 0, next = values.numberOf(operands.nextId); i <= parameters; i++) {
            int distance = next - numbers.get(body.operand(slot, i));
            if (distance > 0 && distance < ValueIds.MAX_DISTANCE) {
                fields.put(distance);
            } else {
                addUnusualCallOperand(i);
            }
        }
        if (arguments > parameters) {
            operands.addTyped(1 + parameters, 1 + arguments);
        }
        out.record(plan.code);
    }

    @NotInlined
    private void addUnusualCallOperand(int index) {
        fields.addOneOrTwo(index == 0 ? operands.typed(index) : operands.value(index));
    }

    /** Adds the blocks of an {@code invoke} or a {@code callbr}. */
    private void addTargets(int code, int first, int end) {
        fields.add(operands.block(first));
        if (code == BodyCode.CALL_BRANCH) {
            fields.add(end - first - 1L);
        }
        operands.addBlocks(first + 1, end);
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
