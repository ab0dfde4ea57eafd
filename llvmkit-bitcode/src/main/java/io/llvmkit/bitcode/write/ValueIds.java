package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.ConstantCode;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.TypeKind;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Numbers values as a reader will: the globals, the constants of the module, and then for one function at a time its
 * arguments, constants and instructions.
 */
final class ValueIds {
    private final ModuleStore module;
    private final ConstantPool constants;

    /** One more than the id, or 0. Blocks have a numbering of their own. */
    private final RefTable numbers = new RefTable();

    private final IntArrayList newConstants = new IntArrayList();
    private final IntArrayList stack = new IntArrayList();
    private final Int2IntOpenHashMap masks = new Int2IntOpenHashMap();
    /** By kind of reference, what its numbers count from. */
    private final int[] firstIds = new int[Ref.GLOBAL + 1];

    private int count;
    private int resultCount;
    private int moduleCount;

    ValueIds(ModuleStore module) {
        this.module = module;
        this.constants = module.constants();
        numbers.expect(Ref.CONSTANT, constants.size());
    }

    int id(int value) {
        int number = numbers.get(value);
        if (number == 0 || Ref.kind(value) == Ref.BLOCK) {
            throw ModuleWriter.unwritable(
                    Ref.isMetadata(value) || Ref.kind(value) == Ref.BLOCK
                            ? "bitcode has no way to hold a block or metadata as this operand"
                            : "an operand is a value that is in no block, or no longer in the module");
        }
        return firstIds[Ref.kind(value)] + number - 1;
    }

    int blockId(int block) {
        int number = numbers.get(block);
        if (number == 0) {
            throw ModuleWriter.unwritable("an operand is a block that is not in the function");
        }
        return number - 1;
    }

    void add(int value) {
        numbers.set(value, ++count);
    }

    /** Numbers a result. Its id is known once the constants, which come before it, {@linkplain #endConstants end}. */
    void addResult(int slot) {
        numbers.set(Ref.instruction(slot), ++resultCount);
    }

    boolean isNumbered(int value) {
        return numbers.get(value) != 0;
    }

    /** Returns the id of the first result. */
    int endConstants() {
        firstIds[Ref.INSTRUCTION] = count;
        return count;
    }

    void addBlock(int block, int position) {
        numbers.set(Ref.block(block), position + 1);
    }

    /** Numbers any reference that is a constant without a number, after the constants in it. */
    void addIfConstant(int ref) {
        if (Ref.kind(ref) == Ref.CONSTANT && numbers.get(ref) == 0) {
            addConstant(ref);
        }
    }

    /** Returns the constants of the module, or once that has ended those of the current function, in order. */
    IntArrayList newConstants() {
        return newConstants;
    }

    /** Keeps the values so far for all functions. */
    void endModule() {
        moduleCount = count;
        newConstants.clear();
    }

    void endFunction(Body body) {
        for (int i = 0; i < newConstants.size(); i++) {
            numbers.set(newConstants.getInt(i), 0);
        }
        newConstants.clear();
        numbers.clear(Ref.INSTRUCTION, body.slotLimit());
        numbers.clear(Ref.BLOCK, body.layout().blockLimit());
        count = moduleCount;
        resultCount = 0;
    }

    /** Returns the constant that bitcode has in place of the mask of a shuffle with this result. */
    int mask(int list, int resultType) {
        boolean scalable = module.types().kind(resultType) == TypeKind.SCALABLE_VECTOR;
        int mask = masks.get(scalable ? ~list : list);
        if (mask == Ref.NONE) {
            int[] lanes = module.lists().words(list);
            for (int i = 0; i < lanes.length; i++) {
                lanes[i] = lanes[i] < 0 ? constants.poison(TypeTable.I32) : constants.integer(TypeTable.I32, lanes[i]);
            }
            int type = module.types().vector(lanes.length, TypeTable.I32, scalable);
            mask = scalable ? constants.splat(type, lanes[0]) : constants.aggregate(type, lanes);
            masks.put(scalable ? ~list : list, mask);
        }
        return mask;
    }

    /** Returns whether an aggregate is written as the bits of its members, which then need no ids. */
    boolean isPlainNumbers(int aggregate) {
        TypeTable types = module.types();
        int type = constants.type(aggregate);
        if (types.kind(type) == TypeKind.STRUCT || !ConstantCode.isPlainNumber(types.element(type))) {
            return false;
        }
        for (int i = 0, members = constants.operandCount(aggregate); i < members; i++) {
            if (!constants.isNumber(constants.operand(aggregate, i))) {
                return false;
            }
        }
        return true;
    }

    private void addConstant(int root) {
        stack.push(root);
        while (!stack.isEmpty()) {
            int constant = stack.popInt();
            if (constant < 0) {
                add(~constant);
                newConstants.add(~constant);
            } else if (Ref.kind(constant) == Ref.CONSTANT && numbers.get(constant) == 0) {
                stack.push(~constant);
                pushOperands(constant);
            }
        }
    }

    private void pushOperands(int constant) {
        ConstantKind kind = constants.kind(constant);
        if (kind == ConstantKind.SPLAT || (kind == ConstantKind.AGGREGATE && isPlainNumbers(constant))) {
            return;
        }
        if (constants.isExpression(constant, Opcode.SHUFFLEVECTOR)) {
            stack.push(mask(constants.detail(constant), constants.type(constant)));
        }
        for (int i = constants.operandCount(constant) - 1; i >= 0; i--) {
            stack.push(constants.operand(constant, i));
        }
    }
}
