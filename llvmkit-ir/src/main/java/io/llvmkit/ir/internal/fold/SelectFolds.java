package io.llvmkit.ir.internal.fold;

import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Ref;

/** Folds {@code select}. */
final class SelectFolds {
    private SelectFolds() {}

    static int fold(ConstantFolder folder, int condition, int ifTrue, int ifFalse) {
        ConstantPool constants = folder.constants;
        int type = folder.module.typeOf(ifTrue);
        if (constants.isZero(condition)) {
            return ifFalse;
        }
        if (constants.isNumber(condition) || constants.is(condition, ConstantKind.SPLAT)) {
            return ifTrue;
        }
        if (constants.is(condition, ConstantKind.AGGREGATE)) {
            int lanes = folder.fromLanes(
                    type,
                    i -> fold(folder, folder.lane(condition, i), folder.lane(ifTrue, i), folder.lane(ifFalse, i)));
            if (lanes != Ref.NONE) {
                return lanes;
            }
        }
        if (constants.is(condition, ConstantKind.POISON)) {
            return constants.poison(type);
        }
        if (constants.is(condition, ConstantKind.UNDEF)) {
            return constants.isUndefOrPoison(ifTrue) ? ifTrue : ifFalse;
        }
        if (ifTrue == ifFalse || constants.is(ifTrue, ConstantKind.POISON)) {
            return ifFalse;
        }
        if (constants.is(ifFalse, ConstantKind.POISON)) {
            return ifTrue;
        }
        if (constants.is(ifTrue, ConstantKind.UNDEF) && isNeverPoison(folder, ifFalse)) {
            return ifFalse;
        }
        return constants.is(ifFalse, ConstantKind.UNDEF) && isNeverPoison(folder, ifTrue) ? ifTrue : Ref.NONE;
    }

    private static boolean isNeverPoison(ConstantFolder folder, int value) {
        ConstantPool constants = folder.constants;
        if (constants.is(value, ConstantKind.AGGREGATE)) {
            for (int i = 0; i < constants.operandCount(value); i++) {
                if (!isNeverPoison(folder, constants.operand(value, i))) {
                    return false;
                }
            }
            return true;
        }
        return !constants.is(value, ConstantKind.POISON)
                && !constants.is(value, ConstantKind.EXPRESSION)
                && !(folder.globalOf(value) instanceof AliasData);
    }
}
