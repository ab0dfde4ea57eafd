package io.llvmkit.ir.verify;

import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.support.number.ApInt;

/** The lists of ranges in {@code !range}, {@code !noalias.addrspace} and {@code !absolute_symbol}. */
final class RangeChecks extends NodeChecks {
    enum Fault implements Rule {
        RANGE_FORM,
        RANGE_TYPE,
        RANGE_EMPTY,
        RANGE_ORDER
    }

    RangeChecks(Cursor cursor) {
        super(cursor);
    }

    /** Checks the ranges of something whose values have a type. Only that of a symbol may hold every value. */
    void check(int node, int type, boolean isSymbol) {
        if (learnt.isNew(node, isSymbol ? MetadataFacts.Role.SYMBOL_RANGE : MetadataFacts.Role.RANGE)
                && checkForm(node)) {
            checkValues(node, isSymbol);
        }
        int first = at(node, 0);
        if (isInteger(first) && constantType(first) != type) {
            report.here(
                            Fault.RANGE_TYPE,
                            "the bounds must have type " + typeText(type) + ", not " + typeText(constantType(first)))
                    .noteAtValue(node, "they are here");
        }
    }

    private boolean checkForm(int node) {
        int count = count(node);
        boolean good = expect(
                count > 0 && count % 2 == 0, Fault.RANGE_FORM, node, "ranges are one or more pairs of bounds", node);
        for (int i = 0; good && i < count; i++) {
            good = expectAt(
                    isInteger(at(node, i)) && constantType(at(node, i)) == constantType(at(node, 0)),
                    Fault.RANGE_FORM,
                    node,
                    "the bounds of ranges must be integers of one type",
                    i);
        }
        return good;
    }

    private void checkValues(int node, boolean allowsFull) {
        int count = count(node);
        for (int i = 0; i < count; i += 2) {
            if (at(node, i) == at(node, i + 1) && !(allowsFull && bound(node, i).isAllOnes())) {
                report.atValue(
                        Fault.RANGE_EMPTY,
                        node,
                        "both bounds of a range are " + describe(at(node, i))
                                + ", but the upper is the first value outside it");
                return;
            }
        }
        for (int i = 2; i < count; i += 2) {
            if (!checkApart(node, i - 2, i)
                    || !require(
                            bound(node, i).sgt(bound(node, i - 2)),
                            Fault.RANGE_ORDER,
                            node,
                            "ranges must be in the signed order of their lower bounds")) {
                return;
            }
        }
        if (count > 4) {
            checkApart(node, 0, count - 2);
        }
    }

    private boolean checkApart(int node, int first, int second) {
        ConstantRange one = ConstantRange.of(bound(node, first), bound(node, first + 1));
        ConstantRange other = ConstantRange.of(bound(node, second), bound(node, second + 1));
        boolean overlap = !one.intersect(other).isEmpty();
        if (overlap || one.upper().equals(other.lower()) || one.lower().equals(other.upper())) {
            report.atValue(
                            Fault.RANGE_ORDER,
                            node,
                            "the ranges " + one + " and " + other + (overlap ? " overlap" : " touch"))
                    .note("write them as one");
            return false;
        }
        return true;
    }

    private ApInt bound(int node, int index) {
        return constants.intValue(Ref.unwrap(at(node, index)));
    }
}
