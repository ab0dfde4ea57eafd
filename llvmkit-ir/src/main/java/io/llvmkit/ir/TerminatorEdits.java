package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.TailCallKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Collections;
import java.util.function.Consumer;

/** Changes where a block leads, with the phis and the branch weights kept right. */
final class TerminatorEdits {
    private static final int PROF = AttachmentKind.PROF.ordinal();

    private TerminatorEdits() {}

    /** Returns the index of a block that a terminator is about to lead to, and refuses one that it cannot. */
    static int newTarget(Terminator terminator, BasicBlock target) {
        int index = target.indexIn(terminator.body);
        if (target.isEntry()) {
            throw Refusals.of("edge-to-entry", "no edge can lead to the entry block " + target);
        }
        PhiUpkeep.requireEntries(terminator.body, terminator.placedBlock(), index);
        return index;
    }

    /** Puts the checked operation of a draft in the place of a terminator whose value, if it has one, is unused. */
    static Terminator replace(Terminator old, Inserter draft) {
        Body body = old.body;
        int block = old.placedBlock();
        int[] formerTargets = Edges.targets(body, old.slot());
        int location = body.location(old.slot());
        int loop = body.attachment(old.slot(), AttachmentKind.LOOP.ordinal());
        Erasure.instruction(body, old);
        int slot = draft.insert(block, Body.NONE);
        body.setLocation(slot, location);
        if (loop != Ref.NONE && body.successorCount(slot) > 0) {
            body.setAttachment(slot, AttachmentKind.LOOP.ordinal(), loop);
        }
        PhiUpkeep.matchAll(body, block, formerTargets);
        return (Terminator) Handles.instruction(body, slot);
    }

    static Terminator replace(Terminator old, Consumer<InsertionPoint> maker) {
        Body body = old.body;
        BasicBlock block = old.block();
        Erasure.requireUnused(body, old.ref(), (user, index) -> false);
        int[] formerTargets = Edges.targets(body, old.slot());
        body.layout().detach(old.slot());
        try {
            maker.accept(InsertionPoint.atEnd(block));
            return block.terminator();
        } finally {
            if (block.hasTerminator()) {
                Erasure.instruction(body, old);
                PhiUpkeep.matchAll(body, block.index(), formerTargets);
            } else {
                body.layout().append(old.slot(), block.index());
            }
        }
    }

    static UnreachableInst cutOff(IrInstruction first) {
        Body body = first.body;
        Layout layout = body.layout();
        int block = first.placedBlock();
        if (first instanceof PhiInst) {
            throw Refusals.of("misplaced", "'unreachable' cannot take the place of the phi '" + first + "'");
        }
        int[] formerTargets = Edges.targets(body, layout.terminator(block));
        int location = body.location(first.slot());
        while (!first.isErased()) {
            int last = layout.lastEntry(block);
            Erasure.poisonUses(body, last);
            body.erase(last);
        }
        int slot = body.add(new Operation().reset(Opcode.UNREACHABLE));
        body.setLocation(slot, location);
        layout.append(slot, block);
        PhiUpkeep.matchAll(body, block, formerTargets);
        return new UnreachableInst(body, slot);
    }

    static CallInst toCall(InvokeInst invoke) {
        Body body = invoke.body;
        int block = invoke.placedBlock();
        int[] formerTargets = Edges.targets(body, invoke.slot());
        int slot = convert(invoke, Opcode.CALL, block);
        BlockEdits.jump(body, block, formerTargets[0], body.location(slot));
        PhiUpkeep.matchAll(body, block, formerTargets);
        return new CallInst(body, slot);
    }

    static InvokeInst toInvoke(CallInst call, BasicBlock unwindTarget, String name) {
        Body body = call.body;
        int block = call.placedBlock();
        int unwind = unwindTarget.indexIn(body);
        if (!unwindTarget.isExceptionPad() || call.tailKind() == TailCallKind.MUST_TAIL) {
            throw Refusals.of(
                    "cannot-invoke",
                    unwindTarget.isExceptionPad()
                            ? "a 'musttail' call cannot become an 'invoke'"
                            : "exceptions cannot unwind to " + unwindTarget + ", which has no pad");
        }
        PhiUpkeep.requireEntries(body, block, unwind);
        IntArrayList phis = Edges.phis(body, unwind);
        int[] values = phis.intStream()
                .map(phi -> body.operand(phi, 2 * Edges.entryOf(body, phi, block)))
                .toArray();
        int tail = BlockEdits.split(body, block, body.layout().nextEntry(call.slot()), name)
                .index();
        // The split gave all entries to the tail, which keeps those of its own edges.
        PhiUpkeep.match(body, tail, unwind);
        for (int i = 0; i < values.length; i++) {
            PhiUpkeep.addEntry(body, phis.getInt(i), values[i], block);
        }
        PhiUpkeep.match(body, block, unwind, 1);
        body.erase(body.layout().terminator(block));
        return new InvokeInst(body, convert(call, Opcode.INVOKE, block, tail, unwind));
    }

    /** Lets {@code change} edit the weights of a terminator's edges, if it has them; weights that do not fit are dropped. */
    static void editWeights(Terminator terminator, Consumer<IntList> change) {
        Body body = terminator.body;
        NodePool nodes = body.module().nodes();
        int profile = body.attachment(terminator.slot(), PROF);
        if (!nodes.is(profile, NodeKind.TUPLE)) {
            return;
        }
        IntArrayList elements = IntArrayList.wrap(nodes.content(profile));
        int first = 0;
        while (first < elements.size() && Ref.kind(elements.getInt(first)) == Ref.STRING) {
            first++;
        }
        if (elements.size() - first == terminator.successorCount()) {
            change.accept(elements.subList(first, elements.size()));
            body.setAttachment(terminator.slot(), PROF, nodes.tuple(elements.toIntArray()));
        } else if (first < elements.size()) {
            body.setAttachment(terminator.slot(), PROF, Ref.NONE);
        }
    }

    /** Adds a case to a switch, and leaves the phis of its target as they are. */
    static void addCase(SwitchInst choice, IntConstant value, int target) {
        if (choice.indexOfCase(value) >= 0) {
            throw Refusals.of(
                    "switch-duplicate",
                    "the 'switch' already has a case for " + value.value().toSignedBigInteger());
        }
        Refusals.requireType(value, choice.condition().typeId(), "a case");
        addWeights(choice, 1);
        choice.body.addOperand(choice.slot(), value.ref());
        choice.body.addOperand(choice.slot(), Ref.block(target));
    }

    /** Gives new last edges the weight 0. Call it before they are added. */
    static void addWeights(Terminator terminator, int count) {
        int zero = Ref.wrap(terminator.store().constants().integer(TypeTable.I32, 0));
        editWeights(terminator, weights -> weights.addAll(Collections.nCopies(count, zero)));
    }

    /** Puts a call site with another opcode, and these targets, in the place of one that is last in its block. */
    private static int convert(IrInstruction old, Opcode opcode, int block, int... targets) {
        Body body = old.body;
        int from = old.slot();
        var call =
                new Operation().reset(Head.withCallingConvention(Head.of(opcode), Head.callingConvention(old.head())));
        call.type = old.typeId();
        call.detail = old.detail();
        call.attributes = body.attributes(from);
        call.bundles = body.bundles(from);
        call.argumentCount = body.argumentCount(from);
        for (int i = 0; i < old.operandCount(); i++) {
            call.add(ArgumentList.unshared(body, body.operand(from, i)));
        }
        for (int target : targets) {
            call.add(Ref.block(target));
        }
        int slot = body.add(call);
        int name = body.names().ofInstruction(from);
        body.setLocation(slot, body.location(from));
        body.setAttachments(slot, body.module().attachments().with(body.attachments(from), PROF, Ref.NONE));
        body.replaceAllUses(old.ref(), Ref.instruction(slot));
        body.erase(from);
        body.names().set(Ref.instruction(slot), name);
        body.layout().append(slot, block);
        return slot;
    }
}
