package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.TailCallKind;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes instructions at a place in a function, one after the other. It cannot make terminators or blocks: a
 * {@link CfgBuilder} can. Get one from {@link BodyEditor#builder}, or from {@link ModuleEditor#define} for a new function.
 *
 * <p>Each call checks its operands at once, by the verifier's rules, and a refused call changes nothing. A call that returns
 * {@link Value} may give a constant instead of an instruction; see {@link #setFolder}. Arithmetic, comparisons and casts work
 * on vectors as on scalars. To change what has been made, such as its attachments, use the {@link #editor}.
 *
 * <p>A builder is for one thread at a time, and is not tied to any.
 */
public sealed class IrBuilder extends MemoryBuilder permits CfgBuilder {
    private final BodyEditor editor;

    IrBuilder(BodyEditor editor, InsertionPoint point) {
        super(new Emitter(editor, point));
        this.editor = editor;
    }

    /** Returns the editor that this builder works for. */
    public BodyEditor editor() {
        return editor;
    }

    /** Returns the factory of the module's metadata. */
    public final MetadataFactory metadata() {
        return emitter.module.metadata;
    }

    /** Returns the function that this builder works in. */
    public final IrFunction function() {
        return Handles.function(body);
    }

    /** Returns an argument of the function, counted from 0. */
    public final Argument argument(int index) {
        return function().argument(index);
    }

    /** Returns the block that the builder stands in. */
    public final BasicBlock block() {
        return new BasicBlock(body, emitter.blockIndex());
    }

    /** Returns where the builder stands, to come back to: before an instruction, or at the end of a block. */
    public final InsertionPoint position() {
        return emitter.position();
    }

    /**
     * Goes to a place in the same function. What is made there comes in the order of the calls, in front of whatever now
     * follows the place. If that is erased, the builder must be moved again.
     */
    public final void moveTo(InsertionPoint point) {
        emitter.moveTo(point.block(), point.successor());
    }

    /** Goes to the end of a block. */
    public final void moveTo(BasicBlock block) {
        emitter.moveTo(block, Body.NONE);
    }

    /** Returns the {@code !DILocation} that new instructions get. */
    public final Optional<MetadataNode> debugLocation() {
        return Optional.ofNullable(emitter.location);
    }

    /** Sets the {@code !DILocation} that new instructions get, or none. Moving the builder does not change it. */
    public final void setDebugLocation(@Nullable MetadataNode location) {
        if (location != null) {
            Handles.ref(location, editor.store);
            location.refOfKind(NodeKind.DI_LOCATION);
        }
        emitter.location = location;
    }

    /** Returns the fast-math flags that new instructions get. */
    public final Set<InstructionFlag> fastMathFlags() {
        return Flags.toSet(emitter.fastMath);
    }

    /** Sets the fast-math flags for each new instruction that can have them, besides those given in its call. */
    public final void setFastMathFlags(InstructionFlag... flags) {
        emitter.fastMath = Head.flags(Flags.apply(Head.of(Opcode.FADD), Flags.toMask(flags)));
        shortcuts.forgetPlace();
    }

    /** Turns all fast-math flags on, which is written {@code fast}, or off. */
    public final void setFastMath(boolean fast) {
        emitter.fastMath = fast ? InstructionFlag.FAST_MATH : 0;
        shortcuts.forgetPlace();
    }

    /** Returns the folder. */
    public final Folder folder() {
        return emitter.folder;
    }

    /** Sets the folder. It is {@link Folder#CONSTANTS} at first; {@link Folder#NONE} makes every instruction. */
    public final void setFolder(Folder folder) {
        emitter.folder = folder;
        shortcuts.forgetPlace();
    }

    /**
     * Names a value and returns it: {@code b.named("sum", b.add(x, y))}. A name that is taken gets a number after it. A
     * constant, or a value that has a name already, stays as it is, since a folded call may give either.
     */
    public final <V extends Value> V named(String name, V value) {
        emitter.requireUsable();
        Handles.ref(value, body);
        if (value instanceof LocalValue local
                && !(value instanceof Placeholder)
                && local.name().isEmpty()) {
            editor.setName(local, name);
        }
        return value;
    }

    /** Makes a phi with no entries, which {@link #addIncoming} adds. It takes fast-math flags. */
    public final PhiInst phi(IrType type, InstructionFlag... flags) {
        return new PhiInst(
                body, emitter.start(Opcode.PHI, Flags.toMask(flags)).type(type).insert());
    }

    /** Gives a phi the value that it has when control comes from a block. */
    public final void addIncoming(PhiInst phi, Value value, BasicBlock predecessor) {
        emitter.requireUsable();
        editor.addIncoming(phi, value, predecessor);
    }

    /** Calls a function, with its calling convention. */
    public final CallInst call(IrFunction callee, Value... arguments) {
        return call(callee, Arrays.asList(arguments));
    }

    /** Calls a function, with its calling convention. */
    public final CallInst call(IrFunction callee, List<? extends Value> arguments) {
        return call(callee, arguments, CallOptions.DEFAULT);
    }

    /** Calls a function, in a stated way. */
    public final CallInst call(IrFunction callee, List<? extends Value> arguments, CallOptions options) {
        return call(callee.functionType(), callee, arguments, options);
    }

    /** Runs inline assembly. */
    public final CallInst call(InlineAsm assembly, Value... arguments) {
        return call(assembly.functionType(), assembly, arguments);
    }

    /** Calls through a pointer to a function of a type. */
    public final CallInst call(FunctionType type, Value callee, Value... arguments) {
        return call(type, callee, Arrays.asList(arguments), CallOptions.DEFAULT);
    }

    /** Calls anything, in a stated way. */
    public final CallInst call(FunctionType type, Value callee, List<? extends Value> arguments, CallOptions options) {
        return new CallInst(
                body, draftCall(Opcode.CALL, type, callee, arguments, options).insert());
    }

    /** Calls an intrinsic, which is declared for the types of the arguments if it is new. */
    public final CallInst intrinsic(Intrinsic intrinsic, Value... arguments) {
        return callIntrinsic(intrinsic, intrinsic.inferOverloads(typesOf(arguments)), arguments);
    }

    /** Calls an intrinsic whose result has a type that its arguments do not give. */
    public final CallInst intrinsic(IrType resultType, Intrinsic intrinsic, Value... arguments) {
        return callIntrinsic(intrinsic, intrinsic.inferOverloads(resultType, typesOf(arguments)), arguments);
    }

    /** Copies a number of bytes between places that do not overlap. */
    public final CallInst memcpy(Value destination, Value source, Value bytes) {
        return memcpy(destination, source, bytes, MemoryOptions.DEFAULT);
    }

    /** Copies between places that do not overlap. The alignment, if one is given, holds for both. */
    public final CallInst memcpy(Value destination, Value source, Value bytes, MemoryOptions options) {
        return bulkAccess("llvm.memcpy", destination, source, bytes, options);
    }

    /** Copies a number of bytes between places that may overlap. */
    public final CallInst memmove(Value destination, Value source, Value bytes) {
        return memmove(destination, source, bytes, MemoryOptions.DEFAULT);
    }

    /** Copies between places that may overlap. The alignment, if one is given, holds for both. */
    public final CallInst memmove(Value destination, Value source, Value bytes, MemoryOptions options) {
        return bulkAccess("llvm.memmove", destination, source, bytes, options);
    }

    /** Fills a number of bytes with an {@code i8}. */
    public final CallInst memset(Value destination, Value filler, Value bytes) {
        return memset(destination, filler, bytes, MemoryOptions.DEFAULT);
    }

    /** Fills a number of bytes with an {@code i8}, in a stated way. */
    public final CallInst memset(Value destination, Value filler, Value bytes, MemoryOptions options) {
        return bulkAccess("llvm.memset", destination, filler, bytes, options);
    }

    /** Says that the memory of an alloca comes into use. */
    public final CallInst lifetimeStart(AllocaInst alloca) {
        return intrinsic(Intrinsic.named("llvm.lifetime.start"), alloca);
    }

    /** Says that the memory of an alloca goes out of use. */
    public final CallInst lifetimeEnd(AllocaInst alloca) {
        return intrinsic(Intrinsic.named("llvm.lifetime.end"), alloca);
    }

    /** Lets optimisers take a condition to be true. */
    public final CallInst assume(Value condition) {
        return intrinsic(Intrinsic.named("llvm.assume"), condition);
    }

    /** Stops the program. It does not end the block: {@code unreachable} usually follows. */
    public final CallInst trap() {
        return intrinsic(Intrinsic.named("llvm.trap"));
    }

    /** Receives an exception. A clause is a {@code filter} if it is an array, and otherwise a {@code catch}. */
    public final LandingPadInst landingPad(IrType type, boolean isCleanup, Constant... clauses) {
        emitter.start(Opcode.LANDINGPAD, isCleanup ? InstructionFlag.CLEANUP.mask() : 0);
        return new LandingPadInst(
                body, emitter.type(type).addAll(Arrays.asList(clauses)).insert());
    }

    /** Begins one of the handlers that a catch switch chooses among. */
    public final FuncletPadInst catchPad(Value catchSwitch, Value... arguments) {
        return pad(Opcode.CATCHPAD, catchSwitch, arguments);
    }

    /** Begins a cleanup, within another pad or {@linkplain Constants#none() none}. */
    public final FuncletPadInst cleanupPad(Value parent, Value... arguments) {
        return pad(Opcode.CLEANUPPAD, parent, arguments);
    }

    /** Starts a call, an {@code invoke} or a {@code callbr}, up to its targets. */
    final Emitter draftCall(
            Opcode opcode, FunctionType type, Value callee, List<? extends Value> arguments, CallOptions options) {
        int flags = options.flags().isEmpty() ? 0 : Flags.toMask(options.flags().toArray(new InstructionFlag[0]));
        emitter.start(opcode, flags).add(callee).addAll(arguments).detail(emitter.types.intern(type));
        Operation call = emitter.operation;
        call.argumentCount = arguments.size();
        CallingConvention stated = options.callingConvention();
        if (stated != null) {
            call.head = Head.withCallingConvention(call.head, stated.number());
        } else if (callee instanceof IrFunction function) {
            call.head = Head.withCallingConvention(call.head, function.data().callingConvention);
        }
        if (opcode != Opcode.CALL && options.tailKind() != TailCallKind.NONE) {
            throw Refusals.of("flag-not-allowed", "'" + opcode.keyword() + "' cannot be marked as a tail call");
        }
        call.head = Head.withTailKind(call.head, options.tailKind());
        if (!options.attributes().isEmpty()) {
            call.attributes = emitter.module.attributes.idOf(options.attributes(), arguments.size());
        }
        if (!options.bundles().isEmpty()) {
            OperandBundle.addAll(options.bundles(), body, call);
        }
        return emitter;
    }

    private CallInst bulkAccess(String name, Value destination, Value source, Value bytes, MemoryOptions options) {
        if (options.ordering() != AtomicOrdering.NOT_ATOMIC
                || !options.syncScope().isEmpty()) {
            throw Refusals.of("atomic-ordering", name + " cannot be atomic");
        }
        CallInst call = intrinsic(Intrinsic.named(name), destination, source, bytes, bool(options.isVolatile()));
        if (options.alignment() != 0) {
            Attribute align = Attribute.align(options.alignment());
            AttributeList aligned = AttributeList.EMPTY.plusParameter(0, align);
            editor.setAttributes(
                    call, source.type() instanceof PointerType ? aligned.plusParameter(1, align) : aligned);
        }
        return call;
    }

    private FuncletPadInst pad(Opcode opcode, Value parent, Value... arguments) {
        return new FuncletPadInst(
                body,
                emitter.start(opcode)
                        .add(parent)
                        .addAll(Arrays.asList(arguments))
                        .insert());
    }

    /** Checks all that can fail first, so that a refused call leaves no declaration behind. */
    private CallInst callIntrinsic(Intrinsic intrinsic, List<IrType> overloads, Value... arguments) {
        emitter.requirePlace(Opcode.CALL);
        for (int i = 0; i < Math.min(arguments.length, intrinsic.parameterCount()); i++) {
            if (!(arguments[i] instanceof IntConstant || arguments[i] instanceof FloatConstant)
                    && intrinsic.parameterAttributes(i).stream()
                            .anyMatch(each -> each.kind() == AttributeKind.IMMARG)) {
                throw Refusals.of(
                        "immediate-argument",
                        "argument " + (i + 1) + " of " + intrinsic.name() + " must be a plain number, not '"
                                + arguments[i].toOperandString() + "'");
            }
        }
        return call(editor.declareIntrinsic(intrinsic, overloads), arguments);
    }

    private List<IrType> typesOf(Value... values) {
        List<IrType> types = new ArrayList<>(values.length);
        for (Value value : values) {
            if (!(value instanceof MetadataValue wrapped && wrapped.metadata() instanceof ArgumentList)) {
                Inserter.operand(value, body);
            }
            types.add(value.type());
        }
        return types;
    }
}
