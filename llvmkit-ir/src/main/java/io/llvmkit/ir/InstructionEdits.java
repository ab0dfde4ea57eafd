package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.type.FunctionType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changes to one instruction that need its typing rules again. */
final class InstructionEdits {
    private InstructionEdits() {}

    /** Returns the reference of a value that can stand wherever another does. */
    static int substitute(Value value, Value replacement, Body body) {
        int ref = Handles.ref(replacement, body);
        Refusals.requireType(replacement, value.typeId(), "the replacement");
        return ref;
    }

    static void setOperand(BodyEditor editor, IrInstruction instruction, int storedIndex, Value value) {
        Body body = editor.edit(instruction);
        int slot = instruction.slot();
        int ref = Inserter.operand(value, body);
        if (body.typeOf(ref) != body.typeOf(body.operand(slot, storedIndex))
                || mayNeedConstant(instruction, storedIndex)) {
            Inserter draft = draftOf(editor, instruction);
            draft.operation.setOperand(storedIndex, ref);
            checkKeepsType(draft, instruction);
        }
        overwrite(body, slot, storedIndex, ref);
    }

    /** Sets a stored operand, and frees the argument list that was there. */
    static void overwrite(Body body, int slot, int storedIndex, int ref) {
        int old = body.operand(slot, storedIndex);
        body.setOperand(slot, storedIndex, ref);
        freeIfList(body, old);
    }

    static void swap(Body body, int slot, int first, int second) {
        int saved = body.operand(slot, first);
        body.setOperand(slot, first, body.operand(slot, second));
        body.setOperand(slot, second, saved);
    }

    static void setChecked(BodyEditor editor, IrInstruction instruction, int head, int detail) {
        Inserter draft = draftOf(editor, instruction);
        draft.operation.head = head;
        draft.operation.detail = detail;
        checkKeepsType(draft, instruction);
        draft.body.setHead(instruction.slot(), head);
        draft.body.setDetail(instruction.slot(), detail);
    }

    static void setCall(
            BodyEditor editor,
            CallSite call,
            FunctionType type,
            Value callee,
            List<? extends Value> arguments,
            AttributeList attributes,
            List<OperandBundle> bundles) {
        IrInstruction instruction = call.instruction();
        Inserter draft = draftCall(editor, call, callee, arguments, bundles);
        draft.operation.detail = editor.store.types().intern(type);
        draft.operation.attributes = ReadOnlyModule.of(editor.store).attributes.idOf(attributes, arguments.size());
        checkKeepsType(draft, instruction);
        Operation old = draft.body.read(instruction.slot(), new Operation());
        draft.body.redefineKeepingEdges(instruction.slot(), draft.operation);
        for (int i = 0; i < old.operandCount(); i++) {
            freeIfList(draft.body, old.operand(i));
        }
    }

    static IrInstruction copy(BodyEditor editor, IrInstruction original, InsertionPoint point) {
        Inserter draft = draftOf(editor, original);
        Placement.check(draft.body, original.head(), point.block().indexIn(draft.body), point.successor(), Body.NONE);
        for (int i = 0; i < draft.operation.operandCount(); i++) {
            draft.operation.setOperand(i, ArgumentList.unshared(draft.body, draft.operation.operand(i)));
        }
        return withAttachmentsOf(original, draft.insert(point));
    }

    static IrInstruction copyWithBundles(
            BodyEditor editor, CallInst call, List<OperandBundle> bundles, InsertionPoint point) {
        return withAttachmentsOf(
                call,
                draftCall(editor, call, call.callee(), call.arguments(), bundles)
                        .check()
                        .insert(point));
    }

    static void attach(Body body, int slot, int kind, @Nullable MetadataNode node) {
        int ref = Handles.ref(node, body.module());
        if (node != null && kind == AttachmentKind.DBG.ordinal()) {
            node.refOfKind(NodeKind.DI_LOCATION);
        }
        if (body.attachment(slot, kind) != ref) {
            body.setAttachment(slot, kind, ref);
        }
    }

    static Inserter draftOf(BodyEditor editor, IrInstruction instruction) {
        var draft = new Inserter(editor, instruction.body);
        draft.body.read(instruction.slot(), draft.operation);
        return draft;
    }

    private static Inserter draftCall(
            BodyEditor editor,
            CallSite call,
            Value callee,
            List<? extends Value> arguments,
            List<OperandBundle> bundles) {
        IrInstruction instruction = call.instruction();
        var draft = new Inserter(editor, instruction.body);
        Operation operation = draft.operation.reset(instruction.head());
        operation.detail = instruction.detail();
        operation.attributes = draft.body.attributes(instruction.slot());
        operation.argumentCount = arguments.size();
        draft.add(callee);
        arguments.forEach(draft::add);
        OperandBundle.addAll(bundles, draft.body, operation);
        if (instruction instanceof Terminator terminator) {
            terminator.successors().forEach(draft::add);
        }
        return draft;
    }

    private static IrInstruction withAttachmentsOf(IrInstruction original, int slot) {
        Body body = original.body;
        body.setLocation(slot, body.location(original.slot()));
        body.setAttachments(slot, body.attachments(original.slot()));
        body.setSourceOffset(slot, body.sourceOffset(original.slot()));
        return Handles.instruction(body, slot);
    }

    private static void checkKeepsType(Inserter draft, IrInstruction instruction) {
        if (draft.check().operation.type != instruction.typeId()) {
            String changed = Typing.quote(draft.body.module().types(), draft.operation.type);
            throw Refusals.of(
                    "type-mismatch",
                    "the type of '" + instruction + "' cannot change from '" + instruction.type() + "' to " + changed);
        }
    }

    /** Everywhere else, any value of the same type will do. */
    private static boolean mayNeedConstant(IrInstruction instruction, int storedIndex) {
        return instruction instanceof LandingPadInst
                || (instruction instanceof SwitchInst && storedIndex > 0)
                || (instruction instanceof GetElementPtrInst && storedIndex > 1);
    }

    private static void freeIfList(Body body, int ref) {
        if (Ref.kind(ref) == Ref.ARGUMENT_LIST) {
            body.erase(Ref.index(ref));
        }
    }
}
