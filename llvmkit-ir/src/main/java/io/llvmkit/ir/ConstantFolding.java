package io.llvmkit.ir;

import io.llvmkit.ir.internal.fold.ConstantFolder;
import io.llvmkit.ir.internal.fold.ThoroughFolder;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.Shape;
import io.llvmkit.ir.spec.TailCallKind;
import io.llvmkit.ir.type.IrType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Computes what operations on constants give. It changes no function, and threads may share it.
 *
 * <p>A result is empty where the operation must stay an instruction. As in LLVM, flags such as {@code nsw} are ignored,
 * which refines their poison to a value, and a division with undefined behaviour gives poison. Ill-typed operands are
 * refused.
 */
public final class ConstantFolding {
    private final ModuleStore store;
    private final ConstantFolder basic;
    private final @Nullable ThoroughFolder thorough;

    private ConstantFolding(ModuleStore store, @Nullable ThoroughFolder thorough) {
        this.store = store;
        this.basic = new ConstantFolder(store);
        this.thorough = thorough;
    }

    /** Returns the folding that LLVM's {@code IRBuilder} does by default. It folds no load and no call. */
    public static ConstantFolding basic(ModuleView module) {
        return new ConstantFolding(Handles.storeOf(module), null);
    }

    /**
     * Returns the folding for an optimiser. It adds loads from constant globals, intrinsics, and the C functions whose
     * results are specified exactly. If the module has a {@linkplain ModuleView#dataLayout() layout} now, it also computes
     * offsets, casts of pointers, and loads at any offset and of any type.
     */
    public static ConstantFolding thorough(ModuleView module) {
        ModuleStore store = Handles.storeOf(module);
        return new ConstantFolding(
                store, new ThoroughFolder(store, module.dataLayout().orElse(null)));
    }

    /** Folds an instruction whose operands are all constants. A phi is not folded. */
    public Optional<Constant> fold(IrInstruction instruction) {
        Body body = instruction.body;
        int slot = instruction.slot();
        for (int i = 0; i < body.operandCount(slot); i++) {
            if (!Ref.isConstant(body.operand(slot, i))) {
                return Optional.empty();
            }
        }
        return handle(foldAs(instruction, body.read(slot, new Operation())));
    }

    /** Folds an instruction as if these were its {@linkplain IrInstruction#operands() operands}, a callee included. */
    public Optional<Constant> fold(IrInstruction instruction, List<? extends Constant> operands) {
        if (operands.size() != instruction.operandCount()) {
            throw Refusals.of(
                    "operand-count",
                    "'" + instruction + "' has " + instruction.operandCount() + " operands, not " + operands.size());
        }
        Operation operation = instruction.body.read(instruction.slot(), new Operation());
        for (int i = 0; i < operands.size(); i++) {
            int index = instruction.storedIndex(i);
            operation.setOperand(index, refOfType(operands.get(i), instruction.body.typeOf(operation.operand(index))));
        }
        return handle(foldAs(instruction, operation));
    }

    /** Folds a binary operation. */
    public Optional<Constant> binary(Opcode opcode, Constant left, Constant right) {
        return foldNew(Constants.start(opcode, Shape.BINARY), left, right);
    }

    /** Folds an {@code fneg}. */
    public Optional<Constant> negate(Constant value) {
        return foldNew(new Operation().reset(Opcode.FNEG), value);
    }

    /** Folds a conversion. */
    public Optional<Constant> cast(Opcode opcode, Constant value, IrType type) {
        Operation operation = Constants.start(opcode, Shape.CAST);
        operation.type = store.types().intern(type);
        return foldNew(operation, value);
    }

    /** Folds an {@code icmp}. */
    public Optional<Constant> compare(IntPredicate predicate, Constant left, Constant right) {
        return foldNew(new Operation().reset(Head.withPredicate(Head.of(Opcode.ICMP), predicate)), left, right);
    }

    /** Folds an {@code fcmp}. */
    public Optional<Constant> compare(FloatPredicate predicate, Constant left, Constant right) {
        return foldNew(new Operation().reset(Head.withPredicate(Head.of(Opcode.FCMP), predicate)), left, right);
    }

    /** Folds a {@code select}. */
    public Optional<Constant> select(Constant condition, Constant ifTrue, Constant ifFalse) {
        return foldNew(new Operation().reset(Opcode.SELECT), condition, ifTrue, ifFalse);
    }

    /** Folds a load that is not volatile. */
    public Optional<Constant> load(IrType type, Constant pointer) {
        return thorough == null || !type.isSized()
                ? Optional.empty()
                : handle(thorough.load(store.types().intern(type), pointerRef(pointer)));
    }

    /** Returns what a load gives at a byte offset into memory that holds {@code content}. */
    public Optional<Constant> read(IrType type, Constant content, long offset) {
        return thorough == null || !type.isSized() || !content.type().isSized()
                ? Optional.empty()
                : handle(thorough.read(
                        Handles.ref(content, store), offset, store.types().intern(type)));
    }

    /** Folds a call of an intrinsic or of the C library. A call that folds has no other effect. */
    public Optional<Constant> call(IrFunction callee, List<? extends Constant> arguments) {
        Handles.ref(callee, store);
        int signature = store.types().intern(callee.functionType());
        if (arguments.size() != callee.argumentCount()) {
            return Optional.empty();
        }
        int[] refs = new int[arguments.size()];
        Arrays.setAll(refs, i -> refOfType(arguments.get(i), store.types().parameter(signature, i)));
        return callee.hasAttribute(AttributeKind.NOBUILTIN)
                ? Optional.empty()
                : handle(foldCall(callee, signature, refs));
    }

    /** Returns the simplest form of a constant expression, and any other constant itself. */
    public Constant simplify(Constant constant) {
        return thorough == null ? constant : Handles.constant(store, thorough.simplify(Handles.ref(constant, store)));
    }

    private int foldAs(IrInstruction instruction, Operation operation) {
        if (instruction.store() != store) {
            throw Refusals.foreign(instruction, instruction.store(), store);
        }
        if (mayFlushToZero(instruction, operation)) {
            return Ref.NONE;
        }
        if (instruction instanceof LoadInst load) {
            return thorough == null || load.isVolatile()
                    ? Ref.NONE
                    : thorough.load(operation.type, operation.operand(0));
        }
        if (instruction instanceof CallInst call) {
            return Handles.constantOrAsm(store, operation.operand(0)) instanceof IrFunction callee
                            && mayFold(call, callee)
                    ? foldCall(callee, operation.detail, argumentsOf(operation))
                    : Ref.NONE;
        }
        return instruction instanceof PhiInst || instruction instanceof Terminator ? Ref.NONE : foldTyped(operation);
    }

    /** A function may say that the processor reads subnormal operands as zero. */
    private boolean mayFlushToZero(IrInstruction instruction, Operation operation) {
        for (int i = 0; i < operation.operandCount(); i++) {
            if (hasSubnormal(operation.operand(i))) {
                AttributeSet attributes = instruction.function().attributes().function();
                return attributes.has("denormal-fp-math") || attributes.has("denormal-fp-math-f32");
            }
        }
        return false;
    }

    private boolean hasSubnormal(int ref) {
        ConstantPool pool = store.constants();
        boolean hasLanes = (pool.is(ref, ConstantKind.AGGREGATE) || pool.is(ref, ConstantKind.SPLAT))
                && store.types().isVector(pool.type(ref));
        for (int i = 0; hasLanes && i < pool.operandCount(ref); i++) {
            if (hasSubnormal(pool.operand(ref, i))) {
                return true;
            }
        }
        return pool.is(ref, ConstantKind.FLOAT) && pool.floatValue(ref).isSubnormal();
    }

    private static int[] argumentsOf(Operation call) {
        int[] arguments = new int[call.argumentCount];
        Arrays.setAll(arguments, i -> call.operand(i + 1));
        return arguments;
    }

    private static boolean mayFold(CallInst call, IrFunction callee) {
        AttributeSet caller = call.function().attributes().function();
        boolean forbidden = call.hasFunctionAttribute(AttributeKind.NOBUILTIN)
                || callee.hasAttribute(AttributeKind.NOBUILTIN)
                || caller.has("no-builtins")
                || caller.has("no-builtin-" + callee.name());
        return callee.functionType().equals(call.functionType())
                && !call.hasFunctionAttribute(AttributeKind.STRICTFP)
                && call.tailKind() != TailCallKind.MUST_TAIL
                && (!forbidden || callee.intrinsic().isPresent());
    }

    private int foldCall(IrFunction callee, int signature, int[] arguments) {
        if (thorough == null || !callee.isDeclaration()) {
            return Ref.NONE;
        }
        Intrinsic intrinsic = callee.intrinsic().orElse(null);
        return intrinsic != null
                ? thorough.callIntrinsic(intrinsic, signature, arguments)
                : thorough.callLibrary(callee.name(), signature, arguments);
    }

    private Optional<Constant> foldNew(Operation operation, Constant... operands) {
        for (Constant operand : operands) {
            operation.add(Handles.ref(operand, store));
        }
        operation.type = new Typing(store).resultType(operation, null);
        return handle(foldTyped(operation));
    }

    private int foldTyped(Operation operation) {
        return thorough == null ? basic.fold(operation) : thorough.fold(operation);
    }

    private int pointerRef(Constant pointer) {
        return refOfType(pointer, store.types().isPointer(pointer.typeId()) ? pointer.typeId() : TypeTable.PTR);
    }

    private int refOfType(Constant constant, int type) {
        int ref = Handles.ref(constant, store);
        if (store.typeOf(ref) != type) {
            throw Refusals.of(
                    "type-mismatch",
                    "expected a constant of type " + store.types().value(type) + ", not '" + constant + "'");
        }
        return ref;
    }

    private Optional<Constant> handle(int ref) {
        return Handles.optionalConstant(store, ref);
    }
}
