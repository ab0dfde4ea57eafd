package io.llvmkit.bitcode.write;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.Opcode;

/** The first of the two walks over the bodies. It numbers what each holds, and finds the constants and metadata that it uses. */
final class BodySurvey {
    /** The constants that code uses, in order of first use. */
    final IntList constants = new IntList();

    private final RefTable numbers;
    private final ValueIds values;
    private final MetadataSurvey metadata;
    private int numberedArguments;
    private int nextNumber;
    private int lastLocation;

    BodySurvey(RefTable numbers, ValueIds values, MetadataSurvey metadata) {
        this.numbers = numbers;
        this.values = values;
        this.metadata = metadata;
    }

    /** Returns 1 if an instruction of this type takes an id, and otherwise 0. */
    static int resultCount(int type) {
        return Math.min(type ^ TypeTable.VOID, 1);
    }

    /** Returns whether a slot is a {@code #dbg_value} of one value, which needs no wrapper unless it comes later. */
    static boolean isSingleValueRecord(Body body, int slot) {
        return body.head(slot) == Head.of(DebugRecordKind.VALUE) && Ref.isWrapped(body.operand(slot, 0));
    }

    void visit(Body body) {
        Layout layout = body.layout();
        if (layout.firstBlock() == Body.NONE) {
            throw ModuleWriter.unwritable("the body has no blocks");
        }
        numbers.enter(body);
        int parameters = body.module().types().parameterCount(body.function().valueType);
        numberArguments(parameters);
        numberBlocks(layout);
        metadata.visitAttachments(body.function().attachments);
        nextNumber = ValueIds.FIRST_LOCAL + parameters;
        lastLocation = Ref.NONE;
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            visitBlock(body, block);
        }
        metadata.endPart();
    }

    private void numberArguments(int count) {
        while (numberedArguments < count) {
            numbers.set(Ref.argument(numberedArguments), ValueIds.FIRST_LOCAL + numberedArguments++);
        }
    }

    private void numberBlocks(Layout layout) {
        for (int block = layout.firstBlock(), count = 0; block != Body.NONE; block = layout.nextBlock(block)) {
            numbers.set(Ref.block(block), ++count);
        }
    }

    private void visitBlock(Body body, int block) {
        Layout layout = body.layout();
        int slot = layout.firstEntry(block);
        boolean terminated = false;
        for (; slot != Body.NONE && !terminated; slot = layout.nextEntry(slot)) {
            int head = body.head(slot);
            if (Head.isInstruction(head)) {
                visitInstruction(body, slot, head);
            } else {
                visitDebugRecord(body, slot);
            }
            terminated = Head.isTerminator(head);
        }
        if (!terminated || slot != Body.NONE) {
            throw ModuleWriter.unwritable("a block does not end with its one terminator");
        }
    }

    private void visitInstruction(Body body, int slot, int head) {
        int count = body.operandCount(slot);
        int hasResult = resultCount(body.type(slot));
        if (count < 1 || count > 3 || anyNeedsVisit(body, slot, count)) {
            visitOperands(body, slot, 0);
        }
        numbers.set(Ref.instruction(slot), nextNumber);
        nextNumber += hasResult;
        if (Head.is(head, Opcode.SHUFFLEVECTOR)) {
            visitOperand(body, values.mask(body.detail(slot), body.type(slot)));
        }
        int location = body.location(slot);
        if (location != lastLocation && location != Ref.NONE) {
            metadata.visitLocation(location);
            lastLocation = location;
        }
        metadata.visitAttachments(body.attachments(slot));
    }

    /** Three looks cover one to three operands, and cost less than a loop whose end the processor cannot predict. */
    @Inline
    private boolean anyNeedsVisit(Body body, int slot, int count) {
        int first = body.operand(slot, 0);
        int middle = body.operand(slot, count >> 1);
        int last = body.operand(slot, count - 1);
        return Ref.isMetadata(first | middle | last)
                || Math.min(numbers.get(first), Math.min(numbers.get(middle), numbers.get(last))) == 0;
    }

    private void visitDebugRecord(Body body, int slot) {
        int first = body.operand(slot, 0);
        int value = Ref.unwrap(first);
        boolean isPlain =
                isSingleValueRecord(body, slot) && (Ref.kind(value) != Ref.INSTRUCTION || numbers.get(value) != 0);
        metadata.visit(body.location(slot));
        visitOperand(body, isPlain ? value : first);
        visitOperands(body, slot, 1);
    }

    @NotInlined
    private void visitOperands(Body body, int slot, int first) {
        for (int i = first, count = body.operandCount(slot); i < count; i++) {
            int operand = body.operand(slot, i);
            if (numbers.get(operand) == 0 || Ref.isMetadata(operand)) {
                visitOperand(body, operand);
            }
        }
    }

    private void visitOperand(Body body, int operand) {
        int kind = Ref.kind(operand);
        if (kind >= Ref.wrap(Ref.CONSTANT)) {
            metadata.visit(operand);
        } else if (Ref.isMetadata(operand)) {
            if (kind == Ref.ARGUMENT_LIST) {
                visitOperands(body, Ref.index(operand), 0);
            }
            metadata.visitLocal(operand);
        } else if (kind == Ref.CONSTANT && numbers.get(operand) == 0) {
            numbers.set(operand, ValueIds.WANTED);
            constants.add(operand);
        }
    }
}
