package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.TailCallKind;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Changes the instructions and debug records of a function, but not its blocks or edges. It may change the operands of a
 * terminator, and declare intrinsics.
 *
 * <p>Each call checks types and the order within a block at once, and a refused call changes nothing. What depends on the
 * whole function, such as dominance, is left to the verifier. An {@link IrModule} is such an editor for all its functions;
 * a pass is lent one that works for one function, until the pass ends.
 */
public sealed class BodyEditor permits CfgEditor {
    final ModuleStore store;
    final Permit permit;

    BodyEditor(ModuleStore store, Permit permit) {
        this.store = store;
        this.permit = permit;
    }

    /** Returns the factory of the module's constants. */
    public Constants constants() {
        return ReadOnlyModule.of(store).constants;
    }

    /** Returns the factory of the module's metadata. */
    public MetadataFactory metadata() {
        return ReadOnlyModule.of(store).metadata;
    }

    /**
     * Returns a builder that makes instructions at a place, and works as long as this editor does. They have no
     * {@linkplain IrBuilder#setDebugLocation debug location} until you give one.
     */
    public IrBuilder builder(InsertionPoint point) {
        return new IrBuilder(this, point);
    }

    /** Returns the declaration of an intrinsic with these overloads, which is added if it is new. Safe for many threads. */
    public final IrFunction declareIntrinsic(Intrinsic intrinsic, List<? extends IrType> overloads) {
        permit.checkActive();
        return IntrinsicDeclarations.declare(store, intrinsic, overloads);
    }

    /** Puts an instruction, detached or not, at another place in its function. The debug records around it stay. */
    public final void move(NonTerminator instruction, InsertionPoint point) {
        Placement.move(edit(instruction), instruction.slot(), point);
    }

    /** Takes an instruction out of its block, with its operands and users, until it is {@linkplain #move moved} or erased. */
    public final void detach(NonTerminator instruction) {
        edit(instruction).layout().detach(instruction.slot());
    }

    /** Puts an unnamed copy of an instruction, with its operands and attachments, at a place in its function. */
    @SuppressWarnings("unchecked") // The copy has the same opcode, and so the same class.
    public final <T extends NonTerminator> T copy(T instruction, InsertionPoint point) {
        return (T) InstructionEdits.copy(this, instruction, point);
    }

    /** Puts an unnamed copy of a call, with other operand bundles, at a place in its function. */
    public final CallInst copy(CallInst call, List<OperandBundle> bundles, InsertionPoint point) {
        return (CallInst) InstructionEdits.copyWithBundles(this, call, bundles, point);
    }

    /**
     * Puts copies of all that is in front of the terminator of a block at a place, and returns those of the instructions. The
     * block may be of another function, and must have no phi or pad. Operands are replaced as the mapping says, which then has
     * the copies too. Each name gets the suffix.
     */
    public final List<NonTerminator> copyInstructions(
            BasicBlock block, InsertionPoint point, Mapping mapping, String suffix) {
        Inserter.nameId(store, suffix);
        permit.check(point.body);
        return mapping.copy(block, point, suffix);
    }

    /** Erases an instruction that no other uses. Debug records that mention it get {@code poison} instead. */
    public final void erase(NonTerminator instruction) {
        Erasure.instruction(edit(instruction), instruction);
    }

    /** Erases instructions of one function that may use each other, as those of a dead cycle do, but have no other users. */
    public final void eraseAll(Collection<? extends NonTerminator> instructions) {
        if (!instructions.isEmpty()) {
            Erasure.instructions(edit(instructions.iterator().next()), instructions);
        }
    }

    /** Replaces all uses of an instruction with another value, and erases it. */
    public final void replace(NonTerminator instruction, Value replacement) {
        if (instruction.equals(replacement)) {
            throw Refusals.of("self-replacement", "'" + instruction + "' cannot be replaced by itself");
        }
        replaceAllUses(instruction, replacement);
        erase(instruction);
    }

    /** Makes every instruction and debug record that uses a value use another of the same type. */
    public final void replaceAllUses(LocalValue value, Value replacement) {
        Body body = edit(value);
        body.replaceAllUses(value.ref(), InstructionEdits.substitute(value, replacement, body));
    }

    /** Replaces those {@linkplain LocalValue#uses() uses} of a value that pass a test, and returns how many did. */
    public final int replaceUses(LocalValue value, Value replacement, Predicate<? super Use> test) {
        Body body = edit(value);
        List<Use> chosen = value.uses().stream().filter(test).toList();
        int ref = InstructionEdits.substitute(value, replacement, body);
        for (Use use : chosen) {
            body.setOperand(use.user().slot(), use.user().storedIndex(use.operandIndex()), ref);
        }
        return chosen.size();
    }

    /** Sets an operand. It may have another type only if the instruction stays valid and keeps its own. */
    public final void setOperand(IrInstruction instruction, int index, Value value) {
        InstructionEdits.setOperand(this, instruction, instruction.storedIndex(index), value);
    }

    /** Sets the operand that a use stands for. */
    public final void setOperand(Use use, Value value) {
        setOperand(use.user(), use.operandIndex(), value);
    }

    /** Swaps the operands of a commutative operation. */
    public final void swapOperands(BinaryInst binary) {
        if (!binary.opcode().isCommutative()) {
            throw Refusals.of("not-commutative", "the operands of '" + binary + "' cannot be swapped");
        }
        InstructionEdits.swap(edit(binary), binary.slot(), 0, 1);
    }

    /** Swaps the operands of a comparison, and its predicate with them, so that it means the same. */
    public final void swapOperands(CompareInst compare) {
        int head = compare.head();
        InstructionEdits.swap(edit(compare), compare.slot(), 0, 1);
        compare.body.setHead(
                compare.slot(),
                compare instanceof IntCompareInst
                        ? Head.withPredicate(head, Head.intPredicate(head).swapped())
                        : Head.withPredicate(head, Head.floatPredicate(head).swapped()));
    }

    /** Gives an instruction or an argument a name, with a number after it if that is taken. The empty string is no name. */
    public final void setName(LocalValue value, String name) {
        Inserter.name(edit(value), value.ref(), name);
    }

    /** Adds or removes a flag. {@code inbounds} comes and goes with the {@code nusw} that it implies. */
    public final void setFlag(IrInstruction instruction, InstructionFlag flag, boolean present) {
        int removed = flag == InstructionFlag.NUSW ? flag.mask() | InstructionFlag.INBOUNDS.mask() : flag.mask();
        setFlagMask(instruction, present ? instruction.flagMask() | flag.mask() : instruction.flagMask() & ~removed);
    }

    /** Gives an instruction just these flags. */
    public final void setFlags(IrInstruction instruction, Set<InstructionFlag> flags) {
        setFlagMask(instruction, Flags.toMask(flags.toArray(new InstructionFlag[0])));
    }

    /** Gives an instruction just the flags of a {@linkplain IrInstruction#flagMask() mask}. */
    public final void setFlagMask(IrInstruction instruction, int mask) {
        int head = Flags.apply(instruction.head(), mask);
        if ((mask & ~instruction.flagMask() & InstructionFlag.FAST_MATH) == 0) {
            setHead(instruction, head);
        } else {
            InstructionEdits.setChecked(this, instruction, head, instruction.detail());
        }
    }

    /** Sets the predicate of an {@code icmp}. */
    public final void setPredicate(IntCompareInst compare, IntPredicate predicate) {
        setHead(compare, Head.withPredicate(compare.head(), predicate));
    }

    /** Sets the predicate of an {@code fcmp}. */
    public final void setPredicate(FloatCompareInst compare, FloatPredicate predicate) {
        setHead(compare, Head.withPredicate(compare.head(), predicate));
    }

    /** Sets the alignment of an access, in bytes. */
    public final void setAlignment(MemoryAccess access, long bytes) {
        setHead(access.instruction(), Head.withAlignment(access.instruction().head(), Alignments.log2(bytes)));
    }

    /** Sets the alignment of an {@code alloca}, in bytes. */
    public final void setAlignment(AllocaInst alloca, long bytes) {
        setHead(alloca, Head.withAlignment(alloca.head(), Alignments.log2(bytes)));
    }

    /** Sets the ordering of an access and its sync scope, which is empty for the whole system. */
    public final void setOrdering(MemoryAccess access, AtomicOrdering ordering, String syncScope) {
        reorder(access.instruction(), ordering, syncScope);
    }

    /** Sets the ordering of a fence and its sync scope, which is empty for the whole system. */
    public final void setOrdering(FenceInst fence, AtomicOrdering ordering, String syncScope) {
        reorder(fence, ordering, syncScope);
    }

    /** Sets the ordering of a {@code cmpxchg} that fails. */
    public final void setFailureOrdering(CompareExchangeInst exchange, AtomicOrdering ordering) {
        InstructionEdits.setChecked(
                this, exchange, Head.withFailureOrdering(exchange.head(), ordering), exchange.detail());
    }

    /** Sets whether a call may, must or must not be a tail call. */
    public final void setTailKind(CallInst call, TailCallKind kind) {
        setHead(call, Head.withTailKind(call.head(), kind));
    }

    /** Sets the calling convention of a call. */
    public final void setCallingConvention(CallSite call, CallingConvention convention) {
        setHead(
                call.instruction(),
                Head.withCallingConvention(call.instruction().head(), convention.number()));
    }

    /** Sets the attributes that are written on a call. */
    public final void setAttributes(CallSite call, AttributeList attributes) {
        int list = ReadOnlyModule.of(store).attributes.idOf(attributes, call.argumentCount());
        edit(call.instruction()).setAttributes(call.instruction().slot(), list);
    }

    /** Sets the operand bundles of a call. */
    public final void setBundles(CallSite call, List<OperandBundle> bundles) {
        InstructionEdits.setCall(
                this, call, call.functionType(), call.callee(), call.arguments(), call.attributes(), bundles);
    }

    /** Makes a call pass other arguments to a callee of another type. The type of the result must stay the same. */
    public final void setCall(
            CallSite call, FunctionType type, Value callee, List<? extends Value> arguments, AttributeList attributes) {
        InstructionEdits.setCall(this, call, type, callee, arguments, attributes, call.bundles());
    }

    /** Adds an entry to a phi. */
    public final void addIncoming(PhiInst phi, Value value, BasicBlock predecessor) {
        Body body = edit(phi);
        int ref = Handles.ref(value, body);
        int block = predecessor.refIn(body);
        Refusals.requireType(value, phi.typeId(), "an incoming value");
        body.addOperand(phi.slot(), ref);
        body.addOperand(phi.slot(), block);
    }

    /** Removes an entry of a phi. Those after it move up. */
    public final void removeIncoming(PhiInst phi, int index) {
        edit(phi).removeOperands(phi.slot(), phi.storedIndex(index), 2);
    }

    /** Sets the value of every entry that a phi has for a block. It must have one. */
    public final void setIncomingValue(PhiInst phi, BasicBlock predecessor, Value value) {
        for (int i = phi.requireEntry(predecessor); i < phi.incomingCount(); i++) {
            if (phi.incomingBlock(i).equals(predecessor)) {
                setOperand(phi, i, value);
            }
        }
    }

    /** Sets the block of an entry of a phi. */
    public final void setIncomingBlock(PhiInst phi, int index, BasicBlock predecessor) {
        edit(phi).setOperand(phi.slot(), phi.storedIndex(index) + 1, predecessor.refIn(phi.body));
    }

    /** Adds a clause to a landing pad: a {@code filter} if it is an array, and otherwise a {@code catch}. */
    public final void addClause(LandingPadInst pad, Constant clause) {
        edit(pad).addOperand(pad.slot(), Handles.ref(clause, store));
    }

    /** Sets the {@code !dbg} attachment to a {@code !DILocation}, or removes it. */
    public final void setDebugLocation(IrInstruction instruction, @Nullable MetadataNode location) {
        setAttachment(instruction, AttachmentKind.DBG, location);
    }

    /** Sets the attachment of a kind, or removes it. */
    public final void setAttachment(IrInstruction instruction, AttachmentKind kind, @Nullable MetadataNode node) {
        InstructionEdits.attach(edit(instruction), instruction.slot(), kind.ordinal(), node);
    }

    /** Sets the attachment of the kind with this name, which is written without {@code !}, or removes it. */
    public final void setAttachment(IrInstruction instruction, String kind, @Nullable MetadataNode node) {
        InstructionEdits.attach(edit(instruction), instruction.slot(), Attachment.kindId(store, kind), node);
    }

    /** Adds a {@code #dbg_value}: from here on, a variable is what an expression makes of a value. */
    public final DebugRecord addDebugValue(
            Value value, MetadataNode variable, MetadataNode expression, MetadataNode location, InsertionPoint point) {
        return addDebugRecord(
                DebugRecordKind.VALUE, List.of(new ValueMetadata(value), variable, expression), location, point);
    }

    /** Adds a {@code #dbg_declare}: a variable lives at an address. */
    public final DebugRecord addDebugDeclare(
            Value address,
            MetadataNode variable,
            MetadataNode expression,
            MetadataNode location,
            InsertionPoint point) {
        return addDebugRecord(
                DebugRecordKind.DECLARE, List.of(new ValueMetadata(address), variable, expression), location, point);
    }

    /** Adds a debug record of any kind, with its {@linkplain DebugRecord#operands() operands} as they are written. */
    public final DebugRecord addDebugRecord(
            DebugRecordKind kind, List<? extends Metadata> operands, MetadataNode location, InsertionPoint point) {
        return RecordEdits.add(permit.check(point.body), kind, operands, location, point);
    }

    /** Puts a debug record at another place in its function. */
    public final void move(DebugRecord record, InsertionPoint point) {
        Placement.move(permit.check(record.body), record.slot(), point);
    }

    /** Erases a debug record. */
    public final void erase(DebugRecord record) {
        permit.check(record.body).erase(record.slot());
    }

    /** Sets one of the {@linkplain DebugRecord#operands() operands} of a debug record. */
    public final void setOperand(DebugRecord record, int index, Metadata operand) {
        RecordEdits.setOperand(permit.check(record.body), record, index, operand);
    }

    /** Sets the {@code !DILocation} of a debug record. */
    public final void setDebugLocation(DebugRecord record, MetadataNode location) {
        InstructionEdits.attach(permit.check(record.body), record.slot(), AttachmentKind.DBG.ordinal(), location);
    }

    /** Remembers the body of a function, in time that grows with its size, so that this editor can go back to it. */
    public final Checkpoint checkpoint(IrFunction function) {
        return new Checkpoint(this, permit.check(function.body()));
    }

    /**
     * Undoes every change to a body since a checkpoint of this editor, which can be used again. A handle stays good if its
     * instruction or block has been there all along; any other is stale. It is refused once a global, a node or the address
     * of a block has been erased or replaced, since the old body might refer to that.
     */
    public final void rollBack(Checkpoint checkpoint) {
        checkpoint.restore(this);
    }

    /** Announces an edit of the body that a value belongs to, and returns that body. */
    final Body edit(LocalValue value) {
        value.ref();
        Body body = value.bodyOrNull();
        return permit.check(body != null ? body : value.function().body());
    }

    private void setHead(IrInstruction instruction, int head) {
        if (edit(instruction).head(instruction.slot()) != head) {
            instruction.body.setHead(instruction.slot(), head);
        }
    }

    private void reorder(IrInstruction instruction, AtomicOrdering ordering, String syncScope) {
        InstructionEdits.setChecked(
                this,
                instruction,
                Head.withOrdering(instruction.head(), ordering),
                store.strings().intern(syncScope));
    }
}
