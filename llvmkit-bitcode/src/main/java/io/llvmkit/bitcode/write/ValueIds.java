package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.ConstantCode;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;

/**
 * Numbers values as a reader will: the globals, all the constants, and then for one function at a time its arguments and
 * instructions. No function has constants of its own, so each is written and read once, not once for every user.
 */
final class ValueIds {
    /**
     * The <em>number</em> of a function's first value. Those of the module's values lie just below, once they are complete.
     * All other entries of the table are far below those, so one subtraction and one test of its range check an operand.
     */
    static final int FIRST_LOCAL = 1 << 30;

    /** No value lies further back. */
    static final int MAX_DISTANCE = FIRST_LOCAL / 2;

    /** In place of the number of a constant that code is known to use. Any other value without a number has 0. */
    static final int WANTED = 1;

    private final ModuleStore module;
    private final ConstantPool constants;

    /** Blocks count from 1 in their function. */
    private final RefTable numbers;

    private final IntList unwritten = new IntList();
    private final IntList stack = new IntList();
    private final Int2IntOpenHashMap masks = new Int2IntOpenHashMap();
    private int count;

    /** The number of the value whose id is 0. */
    private int origin = FIRST_LOCAL;

    ValueIds(ModuleStore module, RefTable numbers) {
        this.module = module;
        this.constants = module.constants();
        this.numbers = numbers;
    }

    @NotInlined
    int id(int value) {
        int number = numbers.get(value);
        if (number < origin) {
            throw noId(value);
        }
        return number - origin;
    }

    /** Returns the number of the value with an id. */
    int numberOf(int id) {
        return origin + id;
    }

    int blockId(int block) {
        int number = numbers.get(block);
        if (number == 0) {
            throw ModuleWriter.unwritable("an operand is a block that is not in the function");
        }
        return number - 1;
    }

    /** Numbers a global or a constant. */
    @NotInlined
    void add(int value) {
        numbers.set(value, origin + count++);
    }

    /** Numbers any reference that is a constant without a number, after the constants in it. */
    @NotInlined
    void addIfConstant(int root) {
        if (needsNumber(root)) {
            stack.add(root);
            while (stack.size() > 0) {
                step(stack.pop());
            }
        }
    }

    /** Numbers a constant that code uses. A simple one gets a second id if it has one, which is nearer to the code. */
    void addForCode(int constant) {
        if (constants.isNumber(constant) || constants.is(constant, ConstantKind.ZERO)) {
            step(~constant);
        } else {
            addIfConstant(constant);
        }
    }

    /** Returns the constants that have been numbered, in order, since the caller has last cleared this list. */
    IntList unwritten() {
        return unwritten;
    }

    /** Moves the numbers of the module's values to just below those of a function. */
    void endModule() {
        origin -= count;
        numbers.lowerGlobalsAndConstants(count);
    }

    /** Returns how many values the module has. */
    int moduleCount() {
        return count;
    }

    /** Returns the constant that bitcode has in place of the mask of a shuffle with this result. */
    int mask(int list, int resultType) {
        boolean scalable = module.types().kind(resultType) == TypeKind.SCALABLE_VECTOR;
        int mask = masks.get(scalable ? ~list : list);
        return mask != Ref.NONE ? mask : newMask(list, scalable);
    }

    /** Returns whether an aggregate is written as the bits of its members, which then need no ids. */
    boolean isPlainNumbers(int aggregate) {
        TypeTable types = module.types();
        int type = constants.type(aggregate);
        if (types.kind(type) == TypeKind.STRUCT || !ConstantCode.isPlainNumber(types.element(type))) {
            return false;
        }
        int rest = constants.operandCount(aggregate);
        while (rest > 0 && constants.isNumber(operand(aggregate, rest - 1))) {
            rest--;
        }
        return rest == 0;
    }

    /** Returns an operand of a constant. */
    @NotInlined
    int operand(int constant, int index) {
        return constants.operand(constant, index);
    }

    private static LlvmkitException noId(int value) {
        return ModuleWriter.unwritable(
                Ref.isMetadata(value) || Ref.kind(value) == Ref.BLOCK
                        ? "bitcode has no way to hold a block or metadata as this operand"
                        : "an operand is a value that is in no block, or no longer in the module");
    }

    private int newMask(int list, boolean scalable) {
        int[] lanes = module.lists().words(list);
        for (int i = 0; i < lanes.length; i++) {
            lanes[i] = lanes[i] < 0 ? constants.poison(TypeTable.I32) : constants.integer(TypeTable.I32, lanes[i]);
        }
        int type = module.types().vector(lanes.length, TypeTable.I32, scalable);
        int mask = scalable ? constants.splat(type, lanes[0]) : constants.aggregate(type, lanes);
        masks.put(scalable ? ~list : list, mask);
        numbers.expectConstants(constants.size());
        return mask;
    }

    private boolean needsNumber(int ref) {
        return Ref.kind(ref) == Ref.CONSTANT && numbers.get(ref) < origin;
    }

    /** Takes an entry of the stack: a reference, or the complement of a constant whose operands have been numbered. */
    private void step(int entry) {
        if (entry < 0) {
            add(~entry);
            unwritten.add(~entry);
        } else if (needsNumber(entry)) {
            push(~entry);
            pushOperands(entry);
        }
    }

    private void pushOperands(int constant) {
        ConstantKind kind = constants.kind(constant);
        if (kind == ConstantKind.SPLAT || (kind == ConstantKind.AGGREGATE && isPlainNumbers(constant))) {
            return;
        }
        if (kind == ConstantKind.EXPRESSION && constants.isExpression(constant, Opcode.SHUFFLEVECTOR)) {
            push(mask(constants.detail(constant), constants.type(constant)));
        }
        for (int i = constants.operandCount(constant) - 1; i >= 0; i--) {
            push(operand(constant, i));
        }
    }

    @NotInlined
    private void push(int entry) {
        stack.add(entry);
    }
}
