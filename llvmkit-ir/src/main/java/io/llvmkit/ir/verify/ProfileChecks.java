package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.Opcode;

/** The attachments that hold profiles: {@code !prof}, {@code !memprof} and {@code !callsite}. */
final class ProfileChecks extends NodeChecks {
    enum Fault implements Rule {
        PROFILE_FORM,
        PROFILE_PLACE,
        BRANCH_WEIGHT_COUNT,
        VALUE_PROFILE,
        MEMORY_PROFILE,
        CALL_STACK
    }

    /** The last kind of value profile, and the only one that is not of a call. */
    private static final int VTABLE_TARGETS = 2;

    private final int branchWeights = strings.find("branch_weights");

    ProfileChecks(Cursor cursor) {
        super(cursor);
    }

    void checkEntryCount(int node) {
        int name = at(node, 0);
        if (isString(name, "unknown")) {
            checkUnknown(node);
        } else if (expect(
                isString(name, "function_entry_count") || isString(name, "synthetic_function_entry_count"),
                Fault.PROFILE_FORM,
                node,
                "a function's profile starts with \"function_entry_count\", \"synthetic_function_entry_count\" or \"unknown\"",
                name)) {
            expect(isConstant(at(node, 1)), Fault.PROFILE_FORM, node, "an entry count must be a constant", at(node, 1));
        }
    }

    void check(Body body, int slot, int node) {
        int name = at(node, 0);
        if (isString(name) && Ref.index(name) == branchWeights) {
            checkWeights(body, slot, node);
        } else if (isString(name, "VP")) {
            checkValues(body, slot, node);
        } else if (expect(
                isString(name, "unknown"),
                Fault.PROFILE_FORM,
                node,
                "an instruction's profile starts with \"branch_weights\", \"VP\" or \"unknown\"",
                name)) {
            weightCount(body, slot);
            checkUnknown(node);
        }
    }

    private void checkUnknown(int node) {
        require(
                count(node) == 2 && isString(at(node, 1)) && strings.length(Ref.index(at(node, 1))) > 0,
                Fault.PROFILE_FORM,
                node,
                "\"unknown\" must be followed by just one string, not empty, which names the pass that lost the profile");
    }

    private void checkWeights(Body body, int slot, int node) {
        int count = count(node);
        int first = count > 2 && isString(at(node, 1)) ? 2 : 1;
        int given = count - first;
        int wanted = weightCount(body, slot);
        if (wanted != 0 && given != wanted && !(given == 1 && Head.is(body.head(slot), Opcode.INVOKE))) {
            report.here(
                            Fault.BRANCH_WEIGHT_COUNT,
                            "this " + opcodeText(slot) + " takes " + wanted + " branch weight"
                                    + (wanted == 1 ? "" : "s") + ", but has " + given)
                    .noteAtValue(node, "the weights are here");
            return;
        }
        for (int i = first; wanted != 0 && i < count; i++) {
            expectAt(isInteger(at(node, i)), Fault.PROFILE_FORM, node, "branch weights must be integers", i);
        }
    }

    /** Returns how many weights an instruction takes, and reports one that takes none. */
    private int weightCount(Body body, int slot) {
        int count = switch (body.opcode(slot)) {
            case BR, SWITCH, INDIRECTBR, CALLBR, INVOKE -> body.successorCount(slot);
            case SELECT -> 2;
            case CALL -> 1;
            default -> 0;
        };
        if (count == 0) {
            report.here(
                    Fault.PROFILE_PLACE,
                    "this " + opcodeText(slot) + " neither chooses nor calls, so it cannot have branch weights");
        }
        return count;
    }

    private void checkValues(Body body, int slot, int node) {
        int kind = at(node, 1);
        if (expect(
                        count(node) >= 5 && count(node) % 2 == 1,
                        Fault.VALUE_PROFILE,
                        node,
                        "a value profile is \"VP\", a kind, a total, and one or more pairs of a value and its count",
                        node)
                && expect(
                        isInteger(kind) && Long.compareUnsigned(unsigned(kind), VTABLE_TARGETS) <= 0,
                        Fault.VALUE_PROFILE,
                        node,
                        "the kind of a value profile must be 0, 1 or 2",
                        kind)
                && unsigned(kind) != VTABLE_TARGETS
                && !Head.isCall(body.head(slot))) {
            report.here(
                    Fault.PROFILE_PLACE,
                    "a value profile of kind " + unsigned(kind) + " is for calls, not for " + opcodeText(slot));
        }
    }

    void checkAllocations(int node) {
        Rule rule = Fault.MEMORY_PROFILE;
        if (!learnt.isNew(node, MetadataFacts.Role.ALLOCATION_PROFILE)
                || !require(count(node) > 0, rule, node, "'!memprof' needs at least one context")) {
            return;
        }
        for (int i = 0; i < count(node); i++) {
            int context = at(node, i);
            if (expectAt(Ref.isNode(context), rule, node, "'!memprof' is a list of nodes", i)
                    && expect(
                            Ref.isNode(at(context, 0)),
                            rule,
                            context,
                            "an allocation's context starts with a call stack",
                            at(context, 0))
                    && expect(
                            isString(at(context, 1)),
                            rule,
                            context,
                            "a string, the kind of allocation, must follow the call stack",
                            at(context, 1))) {
                checkCallStack(at(context, 0));
                for (int j = 2; j < count(context); j++) {
                    int size = at(context, j);
                    expectAt(
                            hasCount(size, 2) && isInteger(at(size, 0)) && isInteger(at(size, 1)),
                            rule,
                            context,
                            "only pairs of integers may follow the kind of allocation",
                            j);
                }
            }
        }
    }

    void checkCallStack(int node) {
        if (learnt.isNew(node, MetadataFacts.Role.CALL_STACK)
                && require(count(node) > 0, Fault.CALL_STACK, node, "a call stack needs at least one frame")) {
            for (int i = 0; i < count(node); i++) {
                expectAt(
                        isInteger(at(node, i)),
                        Fault.CALL_STACK,
                        node,
                        "the frames of a call stack must be integers",
                        i);
            }
        }
    }
}
