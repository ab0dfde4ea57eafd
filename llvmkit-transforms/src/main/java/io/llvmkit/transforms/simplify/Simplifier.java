package io.llvmkit.transforms.simplify;

import static io.llvmkit.ir.spec.InstructionFlag.NSW;
import static io.llvmkit.ir.spec.InstructionFlag.NUW;
import static io.llvmkit.ir.spec.Opcode.BITCAST;
import static io.llvmkit.ir.spec.Opcode.FPEXT;
import static io.llvmkit.ir.spec.Opcode.INTTOPTR;
import static io.llvmkit.ir.spec.Opcode.SEXT;
import static io.llvmkit.ir.spec.Opcode.TRUNC;
import static io.llvmkit.ir.spec.Opcode.ZEXT;
import static io.llvmkit.transforms.simplify.Patterns.isZero;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ConstantFolding;
import io.llvmkit.ir.Constants;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.DominatorTree;
import io.llvmkit.ir.analysis.value.ValueTracking;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/**
 * Finds a constant or an existing value that can stand for an operation. It changes nothing, and may be kept while its
 * function is edited. Each answer is null if there is no such value. An answer may be less poisonous than the operation.
 */
public final class Simplifier {
    final IrFunction function;
    final Constants constants;
    private final ConstantFolding folding;
    private final @Nullable DataLayout layout;
    private final boolean hasFixedEdges;
    private @Nullable ValueTracking tracking;

    private Simplifier(IrFunction function, boolean hasFixedEdges) {
        ModuleView module = function.module();
        this.function = function;
        this.constants = module.constants();
        this.folding = ConstantFolding.thorough(module);
        this.layout = module.dataLayout().orElse(null);
        this.hasFixedEdges = hasFixedEdges;
    }

    /** Returns a simplifier that goes by the shape of the operands alone, which is cheap whatever is edited. */
    public static Simplifier of(IrFunction function) {
        return new Simplifier(function, false);
    }

    /** Returns a simplifier that also asks value tracking and the dominator tree, for a pass that changes no edge. */
    public static Simplifier withFixedEdges(IrFunction function) {
        return new Simplifier(function, true);
    }

    /** Returns another value that can replace an instruction, which can then be erased. */
    public @Nullable Value simplify(IrInstruction instruction) {
        Value result = byShape(instruction);
        if (result == null && hasFixedEdges) {
            result = KnownValues.simplify(instruction, this);
        }
        // Unreachable code may refer to itself.
        return instruction.equals(result) ? null : result;
    }

    /** Simplifies an integer operation without flags, by the shape of its operands. */
    public @Nullable Value binary(Opcode opcode, Value left, Value right) {
        if (left instanceof Constant first) {
            if (right instanceof Constant second) {
                return folding.binary(opcode, first, second).orElse(null);
            }
            if (opcode.isCommutative()) {
                return IntegerIdentities.simplify(opcode, right, left, this);
            }
        }
        return IntegerIdentities.simplify(opcode, left, right, this);
    }

    /** Simplifies an {@code icmp}, by the shape of its operands. */
    public @Nullable Value compare(IntPredicate predicate, Value left, Value right) {
        if (left instanceof Constant first) {
            return right instanceof Constant second
                    ? folding.compare(predicate, first, second).orElse(null)
                    : CompareIdentities.simplify(predicate.swapped(), right, left, this);
        }
        return CompareIdentities.simplify(predicate, left, right, this);
    }

    /** Simplifies a conversion, by the shape of its operand. */
    public @Nullable Value cast(Opcode opcode, Value value, IrType type) {
        if (value instanceof Constant constant) {
            return folding.cast(opcode, constant, type).orElse(null);
        }
        if (opcode == BITCAST && value.type().equals(type)) {
            return value;
        }
        if (!(value instanceof CastInst inner && inner.sourceType().equals(type))) {
            return null;
        }
        // An inttoptr does not undo a ptrtoint: its result may reach other objects.
        boolean undoes = switch (opcode) {
            case TRUNC -> inner.is(ZEXT) || inner.is(SEXT);
            case ZEXT -> inner.is(TRUNC) && inner.has(NUW);
            case SEXT -> inner.is(TRUNC) && inner.has(NSW);
            case BITCAST -> inner.is(BITCAST);
            case FPTRUNC -> inner.is(FPEXT);
            case PTRTOINT -> inner.is(INTTOPTR) && isAddressWidth(inner.type(), widthOf(inner.value()));
            default -> false;
        };
        return undoes ? inner.value() : null;
    }

    /** Returns the folding of constants that this uses. */
    public ConstantFolding folding() {
        return folding;
    }

    /** Returns the layout of the module, if it is known. */
    public @Nullable DataLayout layout() {
        return layout;
    }

    /** Returns the value tracking that this uses. */
    public ValueTracking tracking() {
        if (tracking == null) {
            tracking = ValueTracking.of(function);
        }
        return tracking;
    }

    /** Returns whether pointers of a type are known to be plain addresses, with just this many bits. */
    public boolean isAddressWidth(IrType type, int width) {
        return layout != null
                && type.scalarType() instanceof PointerType pointer
                && !layout.isNonIntegral(pointer.addressSpace())
                && layout.pointerWidth(pointer.addressSpace()) == width
                && layout.indexWidth(pointer.addressSpace()) == width;
    }

    /** Returns the result of a comparison of an operand like this one: a boolean, or a vector of them. */
    public Constant truth(Value operand, boolean holds) {
        return operand.type() instanceof VectorType vector
                ? constants.splat(vector.withElement(IntegerType.I1), constants.bool(holds))
                : constants.bool(holds);
    }

    /** Returns whether a value is known to be available at the start of a phi's block. */
    boolean isAvailableAt(Value value, PhiInst phi) {
        if (!(value instanceof IrInstruction definition)) {
            return true;
        }
        return hasFixedEdges
                ? !definition.block().equals(phi.block())
                        && DominatorTree.ANALYSIS.get(function).dominates(value, phi)
                : definition instanceof NonTerminator && definition.block().isEntry();
    }

    private @Nullable Value byShape(IrInstruction instruction) {
        return switch (instruction.opcode()) {
            case ADD, SUB, MUL, UDIV, SDIV, UREM, SREM, SHL, LSHR, ASHR, AND, OR, XOR ->
                binary(instruction.opcode(), instruction.operand(0), instruction.operand(1));
            case ICMP ->
                compare(((IntCompareInst) instruction).predicate(), instruction.operand(0), instruction.operand(1));
            case FNEG, FADD, FSUB, FMUL, FDIV, FREM, FCMP -> FloatIdentities.simplify(instruction, this);
            case SELECT -> ChoiceIdentities.select((SelectInst) instruction, this);
            case PHI -> ChoiceIdentities.phi((PhiInst) instruction, this);
            case GETELEMENTPTR -> address((GetElementPtrInst) instruction);
            case LOAD -> load((LoadInst) instruction);
            case CALL -> CallIdentities.simplify((CallInst) instruction, this);
            case EXTRACTVALUE, INSERTVALUE, EXTRACTELEMENT, INSERTELEMENT, SHUFFLEVECTOR ->
                MemberIdentities.simplify(instruction, this);
            case FREEZE -> tracking().isNeverUndefOrPoison(instruction.operand(0)) ? instruction.operand(0) : null;
            default -> instruction instanceof CastInst cast ? cast(cast.opcode(), cast.value(), cast.type()) : null;
        };
    }

    private @Nullable Value address(GetElementPtrInst address) {
        Value pointer = address.pointer();
        if (pointer instanceof PoisonConstant) {
            return constants.poison(address.type());
        }
        for (int i = address.indexCount() - 1; i >= 0; i--) {
            if (!isZero(address.indexAt(i))) {
                return pointer instanceof Constant ? folding.fold(address).orElse(null) : null;
            }
        }
        return pointer.type().equals(address.type()) ? pointer : null;
    }

    private @Nullable Value load(LoadInst load) {
        return load.pointer() instanceof Constant pointer && load.isUnordered()
                ? folding.load(load.type(), pointer).orElse(null)
                : null;
    }
}
