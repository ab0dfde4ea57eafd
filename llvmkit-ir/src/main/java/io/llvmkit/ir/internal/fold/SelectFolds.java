package io.llvmkit.ir.internal.fold;

import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Ref;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;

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
        var seen = new IntOpenHashSet();
        var pending = IntArrayList.of(value);
        while (!pending.isEmpty()) {
            int part = pending.popInt();
            if (constants.is(part, ConstantKind.POISON)
                    || constants.is(part, ConstantKind.EXPRESSION)
                    || folder.globalOf(part) instanceof AliasData) {
                return false;
            }
            if (constants.is(part, ConstantKind.AGGREGATE) && seen.add(part)) {
                for (int i = 0; i < constants.operandCount(part); i++) {
                    pending.add(constants.operand(part, i));
                }
            }
        }
        return true;
    }
}
