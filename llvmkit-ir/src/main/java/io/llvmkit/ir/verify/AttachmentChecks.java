package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.NodeKind.TUPLE;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.spec.Opcode;
import org.jspecify.annotations.Nullable;

/** The attachments of instructions: where each kind may stand, and the form of those that have no family of their own. */
final class AttachmentChecks extends NodeChecks {
    enum Fault implements Rule {
        ATTACHMENT_PLACE,
        ATTACHMENT_TYPE,
        ATTACHMENT_NOT_EMPTY,
        ATTACHMENT_BYTES,
        FPMATH_ACCURACY,
        ANNOTATION,
        MEMORY_MODEL_TAG,
        CALLEE_TYPE,
        CAPTURED_COMPONENTS,
        ALLOCATION_TOKEN
    }

    private static final long LARGEST_ALIGNMENT = 1L << 32;

    private final RangeChecks ranges = new RangeChecks(cursor);
    private final TbaaChecks accessTags = new TbaaChecks(cursor);
    private final AliasScopeChecks scopes = new AliasScopeChecks(cursor);
    private final ProfileChecks profiles = new ProfileChecks(cursor);

    AttachmentChecks(Cursor cursor) {
        super(cursor);
    }

    /** Returns whether the rules of a kind look at no more of an instruction than its opcode and its type. */
    static boolean goesByOpcodeAndType(AttachmentKind kind) {
        return kind != AttachmentKind.PROF && kind != AttachmentKind.CAPTURES && kind != AttachmentKind.MMRA;
    }

    void check(Body body, int slot, AttachmentKind kind, int node) {
        String places = placesInstead(body, slot, kind);
        if (places != null) {
            report.here(
                    Fault.ATTACHMENT_PLACE,
                    "'!" + kind.keyword() + "' is for " + places + ", not for this " + opcodeText(slot));
            return;
        }
        int type = body.type(slot);
        switch (kind) {
            case TBAA -> accessTags.check(node);
            case RANGE -> ranges.check(node, types.scalar(type), false);
            case NOALIAS_ADDRSPACE -> ranges.check(node, TypeTable.I32, false);
            case ALIAS_SCOPE, NOALIAS -> scopes.checkScopes(node);
            case ACCESS_GROUP -> scopes.checkAccessGroups(node);
            case PROF -> profiles.check(body, slot, node);
            case MEMPROF -> profiles.checkAllocations(node);
            case CALLSITE -> profiles.checkCallStack(node);
            case NONNULL, NOFREE -> {
                checkPointer(kind, type);
                expect(
                        count(node) == 0,
                        Fault.ATTACHMENT_NOT_EMPTY,
                        Ref.instruction(slot),
                        "the node of '!nonnull' or '!nofree' must be '!{}'",
                        node);
            }
            case ALIGN, DEREFERENCEABLE, DEREFERENCEABLE_OR_NULL -> {
                checkPointer(kind, type);
                checkBytes(kind, node);
            }
            case CAPTURES -> {
                checkPointer(kind, body.typeOf(body.operand(slot, 0)));
                checkCaptures(node);
            }
            case FPMATH -> checkAccuracy(type, node);
            case ANNOTATION -> checkAnnotation(node);
            case MMRA -> checkMemoryModelTags(node);
            case CALLEE_TYPE -> checkCalleeTypes(node);
            case ALLOC_TOKEN ->
                require(
                        count(node) == 2 && isString(at(node, 0)) && isInteger(at(node, 1)),
                        Fault.ALLOCATION_TOKEN,
                        node,
                        "'!alloc_token' is a string, which names the type, and an integer, which says if it holds pointers");
            default -> {}
        }
    }

    /** Returns null if an instruction may have a kind of attachment, and otherwise says which may. */
    private static @Nullable String placesInstead(Body body, int slot, AttachmentKind kind) {
        Opcode opcode = body.opcode(slot);
        boolean load = opcode == Opcode.LOAD;
        boolean store = opcode == Opcode.STORE;
        boolean access = load || store || opcode == Opcode.CMPXCHG || opcode == Opcode.ATOMICRMW;
        boolean call = opcode == Opcode.CALL;
        return switch (kind) {
            case TBAA -> access || call || opcode == Opcode.VA_ARG ? null : "accesses of memory, 'va_arg' and 'call'";
            case NOALIAS_ADDRSPACE -> access || call ? null : "accesses of memory and 'call'";
            case RANGE -> load || call || opcode == Opcode.INVOKE ? null : "'load', 'call' and 'invoke'";
            case INVARIANT_GROUP -> load || store ? null : "'load' and 'store'";
            case NONNULL, ALIGN -> load ? null : "'load' (a call has an attribute instead)";
            case DEREFERENCEABLE, DEREFERENCEABLE_OR_NULL ->
                load || opcode == Opcode.INTTOPTR ? null : "'load' and 'inttoptr' (a call has an attribute instead)";
            case NOFREE -> opcode == Opcode.INTTOPTR ? null : "'inttoptr'";
            case CAPTURES -> store ? null : "'store'";
            case MEMPROF, CALLSITE, CALLEE_TYPE, ALLOC_TOKEN -> Head.isCall(body.head(slot)) ? null : "calls";
            case MMRA ->
                access
                                || opcode == Opcode.FENCE
                                || (Head.isCall(body.head(slot))
                                        && !Calls.memoryEffects(body, slot).equals(MemoryEffects.NONE))
                        ? null
                        : "'fence' and what may access memory";
            default -> null;
        };
    }

    private void checkPointer(AttachmentKind kind, int type) {
        if (!types.isPointer(type)) {
            report.here(Fault.ATTACHMENT_TYPE, "'!" + kind.keyword() + "' describes a pointer, not " + typeText(type));
        }
    }

    private void checkBytes(AttachmentKind kind, int node) {
        int bytes = at(node, 0);
        if (count(node) != 1 || !isIntegerConstant(Ref.unwrap(bytes), TypeTable.I64)) {
            report.here(
                    Fault.ATTACHMENT_BYTES,
                    "'!" + kind.keyword() + "' must hold one 'i64', not " + describe(count(node) == 1 ? bytes : node));
        } else if (kind == AttachmentKind.ALIGN) {
            expect(
                    Long.bitCount(unsigned(bytes)) == 1
                            && Long.compareUnsigned(unsigned(bytes), LARGEST_ALIGNMENT) <= 0,
                    Fault.ATTACHMENT_BYTES,
                    Ref.instruction(cursor.slot),
                    "'!align' must be a power of two up to 4294967296",
                    bytes);
        }
    }

    private void checkAccuracy(int type, int node) {
        if (!TypeTable.isFloat(types.scalar(type))) {
            report.here(Fault.ATTACHMENT_TYPE, "'!fpmath' describes a floating-point result, not " + typeText(type));
        }
        int accuracy = Ref.unwrap(at(node, 0));
        boolean isFloat = count(node) == 1
                && constants.is(accuracy, ConstantKind.FLOAT)
                && constants.type(accuracy) == TypeTable.FLOAT;
        float ulps = isFloat ? Float.intBitsToFloat((int) constants.longValue(accuracy)) : 0;
        expect(
                ulps > 0 && Float.isFinite(ulps),
                Fault.FPMATH_ACCURACY,
                node,
                "'!fpmath' must hold one finite 'float' above zero",
                count(node) == 1 ? at(node, 0) : node);
    }

    private void checkCaptures(int node) {
        require(count(node) > 0, Fault.CAPTURED_COMPONENTS, node, "'!captures' needs at least one component");
        for (int i = 0; i < count(node); i++) {
            int name = at(node, i);
            expectAt(
                    isString(name, "address")
                            || isString(name, "address_is_null")
                            || isString(name, "provenance")
                            || isString(name, "read_provenance"),
                    Fault.CAPTURED_COMPONENTS,
                    node,
                    "'!captures' lists \"address\", \"address_is_null\", \"provenance\" or \"read_provenance\"",
                    i);
        }
    }

    private void checkAnnotation(int node) {
        if (learnt.isNew(node, MetadataFacts.Role.ANNOTATION)
                && expect(
                        isNode(node, TUPLE) && count(node) > 0,
                        Fault.ANNOTATION,
                        node,
                        "'!annotation' must be a tuple with at least one element",
                        node)) {
            for (int i = 0; i < count(node); i++) {
                expectAt(
                        isString(at(node, i)) || isTupleOfStrings(at(node, i)),
                        Fault.ANNOTATION,
                        node,
                        "an annotation is a string or a tuple of strings",
                        i);
            }
        }
    }

    private void checkMemoryModelTags(int node) {
        if (learnt.isNew(node, MetadataFacts.Role.MEMORY_MODEL_TAGS) && !isMemoryModelTag(node)) {
            boolean good = expect(isNode(node, TUPLE), Fault.MEMORY_MODEL_TAG, node, "'!mmra' must be a tuple", node);
            for (int i = 0; good && i < count(node); i++) {
                good = expectAt(
                        isMemoryModelTag(at(node, i)),
                        Fault.MEMORY_MODEL_TAG,
                        node,
                        "'!mmra' is a pair of strings, or a list of such pairs",
                        i);
            }
        }
    }

    private boolean isMemoryModelTag(int ref) {
        return hasCount(ref, 2) && isTupleOfStrings(ref);
    }

    private boolean isTupleOfStrings(int ref) {
        boolean is = isNode(ref, TUPLE);
        for (int i = 0; is && i < count(ref); i++) {
            is = isString(at(ref, i));
        }
        return is;
    }

    private void checkCalleeTypes(int node) {
        if (!learnt.isNew(node, MetadataFacts.Role.CALLEE_TYPES)) {
            return;
        }
        for (int i = 0; i < count(node); i++) {
            int type = at(node, i);
            if (expectAt(
                    hasCount(type, 2),
                    Fault.CALLEE_TYPE,
                    node,
                    "'!callee_type' lists pairs of an offset and a name",
                    i)) {
                int name = at(type, 1);
                expect(
                        isInteger(at(type, 0)) && unsigned(at(type, 0)) == 0,
                        Fault.CALLEE_TYPE,
                        type,
                        "the offset in a callee's type must be 0",
                        at(type, 0));
                expect(
                        isString(name) && strings.text(Ref.index(name)).endsWith(".generalized"),
                        Fault.CALLEE_TYPE,
                        type,
                        "the name of a callee's type must end in \".generalized\"",
                        name);
            }
        }
    }
}
