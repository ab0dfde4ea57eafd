package io.llvmkit.ir.internal.fold;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.TypeKind;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Adds to {@link ConstantFolder} what an optimiser may fold: by the data layout if there is one, loads from constants,
 * and calls. Each method gives {@link Ref#NONE} where nothing folds. Threads may share it.
 */
public final class ThoroughFolder {
    /** Expressions that lie deeper in a constant are left as they are. */
    private static final int MAX_DEPTH = 8;

    private final ConstantFolder folder;
    private final ConstantPool constants;
    private final CallFolds calls;
    private final @Nullable LayoutFolds offsets;
    private final @Nullable LoadFolds loads;

    public ThoroughFolder(ModuleStore module, @Nullable DataLayout layout) {
        this.folder = new ConstantFolder(module);
        this.constants = folder.constants;
        this.calls = new CallFolds(this, folder);
        this.offsets = layout == null ? null : new LayoutFolds(folder, layout);
        this.loads = layout == null || offsets == null ? null : new LoadFolds(folder, layout, offsets);
    }

    /** Folds a well-typed operation on constants, whose operands it may rewrite. It is not a load or a call. */
    public int fold(Operation operation) {
        return fold(operation, MAX_DEPTH);
    }

    /** Returns the simplest form of a constant, which may be the constant itself. */
    public int simplify(int constant) {
        return simplify(constant, MAX_DEPTH);
    }

    private int fold(Operation operation, int depth) {
        if (operation.opcode() == Opcode.FREEZE) {
            int value = operation.operand(0);
            return constants.isNumber(value)
                            || constants.isZero(value)
                            || constants.is(value, ConstantKind.SPLAT)
                            || Ref.kind(value) == Ref.GLOBAL
                    ? value
                    : Ref.NONE;
        }
        for (int i = 0; i < operation.operandCount(); i++) {
            operation.setOperand(i, simplify(operation.operand(i), depth - 1));
        }
        int folded = offsets == null ? Ref.NONE : offsets.fold(operation);
        return folded != Ref.NONE ? folded : folder.fold(operation);
    }

    private int simplify(int constant, int depth) {
        if (offsets == null || depth == 0 || !constants.is(constant, ConstantKind.EXPRESSION)) {
            return constant;
        }
        int folded = fold(constants.read(constant, new Operation()), depth);
        return folded != Ref.NONE ? folded : constant;
    }

    /** Returns what a load of a sized type gives. */
    public int load(int type, int pointer) {
        int base = pointer;
        long offset = 0;
        // Aliases of aliases are rare, and in invalid IR they may form a cycle.
        for (int hops = 0; hops < MAX_DEPTH; hops++) {
            if (offsets != null) {
                LayoutFolds.Address address = offsets.addressOf(base);
                base = address.base();
                offset += address.offset().sextLong();
            }
            GlobalData global = folder.globalOf(base);
            if (global == null || global.linkage.isInterposable() || global.isDeclaration()) {
                break;
            }
            if (global instanceof VariableData variable) {
                return variable.constant && !variable.externallyInitialized
                        ? read(variable.initializer, offset, type)
                        : Ref.NONE;
            }
            base = global.kind() == GlobalData.Kind.ALIAS ? global.operand(0) : pointer;
        }
        return Ref.NONE;
    }

    /** Returns what a load of a sized type gives at an offset into memory that holds {@code content}. */
    public int read(int content, long offset, int type) {
        if (loads != null) {
            return loads.read(content, offset, type);
        }
        // Under every layout, the first member starts where its aggregate does.
        int first = offset == 0 ? content : Ref.NONE;
        while (first != Ref.NONE && folder.module.typeOf(first) != type) {
            int outer = folder.module.typeOf(first);
            boolean hasMembers = folder.types.kind(outer).isAggregate() && folder.types.memberCount(outer) != 0;
            first = hasMembers ? constants.member(first, 0) : Ref.NONE;
        }
        return first;
    }

    /** Returns the bytes before the first zero at a pointer into a constant array of bytes, or null. */
    public byte @Nullable [] cString(int pointer) {
        LayoutFolds.Address address = offsets == null ? null : offsets.addressOf(pointer);
        GlobalData global = folder.globalOf(address == null ? pointer : address.base());
        if (!(global instanceof VariableData)
                || folder.types.kind(global.valueType) != TypeKind.ARRAY
                || folder.types.element(global.valueType) != TypeTable.I8) {
            return null;
        }
        int array = load(global.valueType, global.ref());
        long length = Math.min(Integer.MAX_VALUE, folder.types.memberCount(global.valueType));
        var text = new ByteArrayOutputStream();
        for (long i = address == null ? 0 : address.offset().sextLong(); i >= 0 && i < length; i++) {
            int member = constants.member(array, (int) i);
            if (!constants.isNumber(member)) {
                break;
            }
            if (constants.isZero(member)) {
                return text.toByteArray();
            }
            text.write((int) constants.longValue(member));
        }
        return null;
    }

    /** Folds a call of an intrinsic, whose function type is {@code signature}. */
    public int callIntrinsic(Intrinsic intrinsic, int signature, int[] arguments) {
        return calls.foldIntrinsic(intrinsic, signature, arguments);
    }

    /** Folds a call of a function of the C library, whose function type is {@code signature}. */
    public int callLibrary(String name, int signature, int[] arguments) {
        return calls.foldLibrary(name, signature, arguments);
    }
}
