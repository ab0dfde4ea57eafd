package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.fold.ConstantFolder;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The values of the input by id, and the making of constants from {@link Recipe}s. An instance is for one thread. */
final class Values {
    /** As deep as retired constants can be nested, since they are expanded by recursion. Others have no limit. */
    private static final int MAX_DEPTH = IrType.MAX_DEPTH;

    final NumberedRefs refs;

    private final ModuleTables tables;
    private final ModuleStore module;
    private final TypeTable types;
    private final ConstantPool constants;
    private final Typing typing;
    private final ConstantFolder folder;
    private final Operation operation = new Operation();

    /** The entry of a recipe is the complement of its index here. */
    private final List<Recipe> recipes;

    private final Int2IntOpenHashMap masks = new Int2IntOpenHashMap();
    private final IntTable stack = new IntTable("pending constant");

    /** The first recipe of the block of constants that is being read. */
    private int firstRecipe;

    Values(ModuleTables tables) {
        this(tables, new NumberedRefs("value"), new ArrayList<>());
    }

    /** Returns a copy for a reader of bodies. */
    Values(Values source) {
        this(source.tables, new NumberedRefs(source.refs), new ArrayList<>(source.recipes));
    }

    private Values(ModuleTables tables, NumberedRefs refs, List<Recipe> recipes) {
        this.tables = tables;
        this.module = tables.module;
        this.types = module.types();
        this.constants = module.constants();
        this.typing = new Typing(module);
        this.folder = new ConstantFolder(module);
        this.refs = refs;
        this.recipes = recipes;
    }

    /** Adds a constant or a global. */
    @NotInlined
    void add(int constant) {
        refs.add(constant, module.typeOf(constant));
    }

    @NotInlined
    void add(Recipe recipe) {
        refs.add(~recipes.size(), recipe.type);
        recipes.add(recipe);
    }

    /** Returns the recipe of a negative entry. */
    @NotInlined
    Recipe recipe(int entry) {
        return recipes.get(~entry);
    }

    /** Returns whether any constant so far can only be used as instructions. */
    boolean hasRetired() {
        return !recipes.isEmpty();
    }

    /** Returns a value that has to be a constant of this type, such as an initialiser. */
    @NotInlined
    int constant(long id, int type) {
        int ref = constant(id);
        requireType(ref, type);
        return ref;
    }

    int constant(long id) {
        int ref = refs.get(id);
        if (ref < 0) {
            throw Faults.unsupported("an initialiser holds an operation that can no longer be a constant expression");
        }
        if (!Ref.isConstant(ref) || constants.is(ref, ConstantKind.INLINE_ASM)) {
            throw Faults.corrupt("value " + id + " is not a constant");
        }
        return ref;
    }

    /** Starts a block of constants, and returns the id of its first. */
    int startConstants() {
        firstRecipe = recipes.size();
        return refs.count();
    }

    /** Makes the constants of a block, whose ids start at {@code first}, each after its operands. */
    void makeConstants(int first) {
        boolean anyRetired = false;
        for (int id = first; firstRecipe < recipes.size() && id < refs.count(); id++) {
            anyRetired |= !makeWithOperands(id);
        }
        while (!anyRetired && firstRecipe < recipes.size()) {
            recipes.remove(recipes.size() - 1);
        }
    }

    /** Fills {@code target} with the operation of a recipe, given its operands. */
    Operation fill(Operation target, Recipe recipe, int[] operands) {
        target.reset(recipe.head);
        target.type = recipe.type;
        target.inRange = recipe.inRange;
        boolean isShuffle = Head.is(recipe.head, Opcode.SHUFFLEVECTOR);
        target.detail = isShuffle ? mask(operands[2]) : recipe.detail;
        for (int i = 0; i < (isShuffle ? 2 : operands.length); i++) {
            target.add(operands[i]);
        }
        return target;
    }

    /** Returns the list of lanes for the constant that bitcode has in place of the mask of a shuffle. */
    int mask(int constant) {
        int list = masks.get(constant);
        if (list != 0) {
            return list;
        }
        int type = Ref.kind(constant) == Ref.CONSTANT ? constants.type(constant) : TypeTable.VOID;
        if (!types.isVector(type) || types.element(type) != TypeTable.I32) {
            throw Faults.corrupt("the mask of 'shufflevector' is not a constant vector of 'i32'");
        }
        if (types.laneCount(type) > ConstantPool.MAX_IMPLIED_MEMBERS
                && !constants.is(constant, ConstantKind.AGGREGATE)) {
            throw Faults.unsupported("a uniform mask can have at most " + ConstantPool.MAX_IMPLIED_MEMBERS + " lanes");
        }
        int[] lanes = new int[types.laneCount(type)];
        for (int i = 0; i < lanes.length; i++) {
            int lane = constants.member(constant, i);
            if (!constants.isUndefOrPoison(lane) && !constants.isNumber(lane)) {
                throw Faults.corrupt("a lane of the mask of 'shufflevector' is not a number");
            }
            lanes[i] = constants.isNumber(lane) ? (int) constants.longValue(lane) : -1;
        }
        list = module.lists().intern(lanes, lanes.length);
        masks.put(constant, list);
        return list;
    }

    void requireSameType(int actual, int expected) {
        if (actual != expected) {
            throw misuse(actual, expected);
        }
    }

    private LlvmkitException misuse(int actual, int expected) {
        return Faults.corrupt("a value has type " + Typing.quote(types, actual) + ", but is used as "
                + Typing.quote(types, expected));
    }

    @NotInlined
    private void requireType(int constant, int type) {
        requireSameType(module.typeOf(constant), type);
    }

    /** Returns false if the constant turns out to be retired. */
    private boolean makeWithOperands(int root) {
        stack.clear();
        visit(root);
        while (!stack.isEmpty()) {
            visit(stack.removeLast());
        }
        return refs.get(root) >= 0;
    }

    /** The complement of an id on the stack says that the operands of that constant have been made. */
    private void visit(int id) {
        if (id < 0) {
            make(~id, recipe(refs.get(~id)));
            return;
        }
        int entry = refs.get(id);
        Recipe recipe = entry < 0 ? recipe(entry) : null;
        if (recipe == null || recipe.state == Recipe.State.RETIRED) {
            return;
        }
        if (recipe.state == Recipe.State.OPEN) {
            throw Faults.corrupt("constant " + id + " is made of itself");
        }
        recipe.state = Recipe.State.OPEN;
        stack.add(~id);
        for (int operand : recipe.operands) {
            visitLater(operand);
        }
    }

    @NotInlined
    private void visitLater(int operand) {
        if (refs.get(operand) < 0) {
            stack.add(operand);
        }
    }

    private void make(int id, Recipe recipe) {
        int[] operands = new int[recipe.operands.length];
        boolean isRetired = recipe.kind == ConstantKind.EXPRESSION && !isStillConstant(recipe);
        for (int i = 0; i < operands.length; i++) {
            int entry = refs.get(recipe.operands[i]);
            operands[i] = entry < 0 ? entry : constant(recipe.operands[i]);
            isRetired |= entry < 0;
            recipe.depth = Math.max(recipe.depth, 1 + (entry < 0 ? recipe(entry).depth : 0));
        }
        if (recipe.depth > MAX_DEPTH) {
            throw Faults.unsupported("operations that can no longer be constant expressions are nested more than "
                    + MAX_DEPTH + " deep");
        }
        if (isRetired) {
            recipe.state = Recipe.State.RETIRED;
            return;
        }
        int constant = build(recipe, operands);
        requireType(constant, recipe.type);
        refs.set(id, constant);
    }

    private boolean isStillConstant(Recipe expression) {
        return Head.opcode(expression.head).isConstantExpression()
                && !(Head.is(expression.head, Opcode.GETELEMENTPTR)
                        && types.value(expression.detail).isScalable());
    }

    private int build(Recipe recipe, int[] operands) {
        switch (recipe.kind) {
            case AGGREGATE -> {
                for (int i = 0; i < operands.length; i++) {
                    requireType(operands[i], types.member(recipe.type, i));
                }
                return constants.aggregate(recipe.type, operands);
            }
            case EXPRESSION -> {
                operation.type = typing.resultType(fill(operation, recipe, operands), null);
                return folder.expression(operation);
            }
            case POINTER_AUTHENTICATION -> {
                return authenticatedPointer(operands);
            }
            default -> {
                if (Ref.kind(operands[0]) != Ref.GLOBAL) {
                    throw Faults.corrupt("value " + recipe.operands[0] + " is not a global");
                }
                int type = module.typeOf(operands[0]);
                if (recipe.kind != ConstantKind.BLOCK_ADDRESS) {
                    return constants.withOperands(recipe.kind, type, operands);
                }
                tables.blockAddresses.addressTaken(operands[0], recipe.detail);
                return constants.blockAddress(type, operands[0], recipe.detail);
            }
        }
    }

    /** Before LLVM 22 there was no fifth operand. */
    private int authenticatedPointer(int[] given) {
        int[] operands = Arrays.copyOf(given, 5);
        if (given.length < operands.length) {
            operands[4] = constants.zero(TypeTable.PTR);
        }
        if (!constants.is(operands[1], ConstantKind.INTEGER) || !constants.is(operands[2], ConstantKind.INTEGER)) {
            throw Faults.corrupt("the key and the discriminator of 'ptrauth' must be integers");
        }
        return constants.withOperands(ConstantKind.POINTER_AUTHENTICATION, module.typeOf(operands[0]), operands);
    }
}
