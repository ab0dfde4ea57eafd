package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.FlagBits;
import io.llvmkit.bitcode.stream.PackedForm;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says where each field of an instruction's record comes from. Calls, phis, branches and allocas are not described so. */
final class InstructionRecord {
    /** What gives a field, or several. Unless it says otherwise, the argument is the index of an operand. */
    enum Source {
        /** The argument itself. */
        NUMBER,
        /** An operand, and its type if it comes later. */
        TYPED,
        /** An operand whose type a reader knows. */
        VALUE,
        TYPE_OF,
        RESULT_TYPE,
        /** The type that is the instruction's detail. */
        DETAIL_TYPE,
        SYNC_SCOPE,
        MASK,
        /** How many operands there are, from one on. */
        COUNT,
        /** All the operands from one on, as {@link #TYPED}. */
        ALL_TYPED,
        ALL_BLOCKS,
        /** The default block and the cases of a switch. */
        CASES,
        CLAUSES,
        INDICES
    }

    record Field(Source source, int argument) {
        boolean isOperand() {
            return source == Source.TYPED || source == Source.VALUE;
        }
    }

    final List<Field> fields = new ArrayList<>();
    final int code;

    /** The tiers of packed forms. Only a record of numbers, one type and up to three operands can have any. */
    PackedForm @Nullable [] forms;

    private final int head;

    /** @param count how many operands there are. Beyond {@link InstructionPlans#MANY_OPERANDS} it makes no difference */
    InstructionRecord(int head, int count) {
        this.head = head;
        this.code = describe(Head.opcode(head), count);
    }

    private int describe(Opcode opcode, int count) {
        return switch (opcode.shape()) {
            case RETURN -> count == 0 ? BodyCode.RETURN : typed(0).packed(Forms.RETURN);
            case SWITCH -> typeOf(0).value(0).add(Source.CASES, 1).code(BodyCode.SWITCH);
            case INDIRECT_BRANCH -> typeOf(0).value(0).add(Source.ALL_BLOCKS, 1).code(BodyCode.INDIRECT_BRANCH);
            case RESUME -> typed(0).code(BodyCode.RESUME);
            case UNREACHABLE -> BodyCode.UNREACHABLE;
            case CLEANUP_RETURN -> value(0).add(Source.ALL_BLOCKS, 1).code(BodyCode.CLEANUP_RETURN);
            case CATCH_RETURN -> value(0).add(Source.ALL_BLOCKS, 1).code(BodyCode.CATCH_RETURN);
            case CATCH_SWITCH ->
                value(0).add(Source.COUNT, Head.hasUnwindTarget(head) ? 2 : 1)
                        .add(Source.ALL_BLOCKS, 1)
                        .code(BodyCode.CATCH_SWITCH);
            case FUNCLET_PAD ->
                value(0).add(Source.COUNT, 1)
                        .add(Source.ALL_TYPED, 1)
                        .code(opcode == Opcode.CATCHPAD ? BodyCode.CATCH_PAD : BodyCode.CLEANUP_PAD);
            case LANDING_PAD ->
                resultType()
                        .flag(InstructionFlag.CLEANUP)
                        .add(Source.COUNT, 0)
                        .add(Source.CLAUSES, 0)
                        .code(BodyCode.LANDING_PAD);
            case UNARY ->
                typed(0).number(Encodings.UNARY_OPERATIONS.encode(opcode)).flagged(Forms.UNARY, Forms.FLAGGED_UNARY);
            case BINARY ->
                typed(0).value(1).number(Encodings.encodeBinary(opcode)).flagged(Forms.BINARY, Forms.FLAGGED_BINARY);
            case COMPARE ->
                typed(0).value(1)
                        .number(Encodings.encodeComparison(head))
                        .flagged(Forms.COMPARE, Forms.FLAGGED_COMPARE);
            case CAST ->
                typed(0).resultType().number(Encodings.CASTS.encode(opcode)).flagged(Forms.CAST, Forms.FLAGGED_CAST);
            case LOAD -> typed(0).resultType().access(Forms.LOAD, BodyCode.ATOMIC_LOAD);
            case STORE -> typed(1).typed(0).access(Forms.STORE, BodyCode.ATOMIC_STORE);
            case FENCE -> orderingAndScope().code(BodyCode.FENCE);
            case COMPARE_EXCHANGE ->
                typed(0).typed(1)
                        .value(2)
                        .flag(InstructionFlag.VOLATILE)
                        .orderingAndScope()
                        .number(Encodings.ORDERINGS.encode(Head.failureOrdering(head)))
                        .flag(InstructionFlag.WEAK)
                        .alignment()
                        .code(BodyCode.COMPARE_EXCHANGE);
            case ATOMIC_RMW ->
                typed(0).typed(1)
                        .number(Encodings.ATOMIC_OPERATIONS.encode(Head.atomicOperation(head)))
                        .flag(InstructionFlag.VOLATILE)
                        .orderingAndScope()
                        .alignment()
                        .code(BodyCode.ATOMIC_RMW);
            case GET_ELEMENT_PTR ->
                number(FlagBits.encode(head)).add(Source.DETAIL_TYPE, 0).address(count);
            case SELECT -> typed(1).value(2).typed(0).flagged(Forms.SELECT, Forms.FLAGGED_SELECT);
            case VA_ARG -> typeOf(0).value(0).resultType().code(BodyCode.VA_ARG);
            case EXTRACT_ELEMENT -> typed(0).typed(1).packed(Forms.EXTRACT_ELEMENT);
            case INSERT_ELEMENT -> typed(0).value(1).typed(2).packed(Forms.INSERT_ELEMENT);
            case SHUFFLE_VECTOR -> typed(0).value(1).add(Source.MASK, 0).code(BodyCode.SHUFFLE);
            case EXTRACT_VALUE -> typed(0).add(Source.INDICES, 0).code(BodyCode.EXTRACT_VALUE);
            case INSERT_VALUE -> typed(0).typed(1).add(Source.INDICES, 0).code(BodyCode.INSERT_VALUE);
            case FREEZE -> typed(0).code(BodyCode.FREEZE);
            case BRANCH -> BodyCode.BRANCH;
            case PHI -> BodyCode.PHI;
            case ALLOCA -> BodyCode.ALLOCA;
            case CALL -> BodyCode.CALL;
            case INVOKE -> BodyCode.INVOKE;
            case CALL_BRANCH -> BodyCode.CALL_BRANCH;
        };
    }

    // These end a record, and return its code.

    private int code(int recordCode) {
        return recordCode;
    }

    private int packed(PackedForm[] tiers) {
        forms = tiers;
        return tiers[0].code();
    }

    private int flagged(PackedForm[] without, PackedForm[] with) {
        return Head.flags(head) == 0
                ? packed(without)
                : number(FlagBits.encode(head)).packed(with);
    }

    private int access(PackedForm[] plain, int atomicCode) {
        alignment().flag(InstructionFlag.VOLATILE);
        return Head.ordering(head) == AtomicOrdering.NOT_ATOMIC
                ? packed(plain)
                : orderingAndScope().code(atomicCode);
    }

    private int address(int count) {
        return switch (count) {
            case 2 -> typed(0).typed(1).packed(Forms.GEP_BY_ONE);
            case 3 -> typed(0).typed(1).typed(2).packed(Forms.GEP_BY_TWO);
            default -> add(Source.ALL_TYPED, 0).code(BodyCode.GEP);
        };
    }

    // These add fields.

    private InstructionRecord add(Source source, int argument) {
        fields.add(new Field(source, argument));
        return this;
    }

    private InstructionRecord number(int number) {
        return add(Source.NUMBER, number);
    }

    private InstructionRecord typed(int operand) {
        return add(Source.TYPED, operand);
    }

    private InstructionRecord value(int operand) {
        return add(Source.VALUE, operand);
    }

    private InstructionRecord typeOf(int operand) {
        return add(Source.TYPE_OF, operand);
    }

    private InstructionRecord resultType() {
        return add(Source.RESULT_TYPE, 0);
    }

    private InstructionRecord flag(InstructionFlag flag) {
        return number(Head.has(head, flag) ? 1 : 0);
    }

    private InstructionRecord alignment() {
        return number(Encodings.encodeAlignment(Head.alignment(head)));
    }

    private InstructionRecord orderingAndScope() {
        return number(Encodings.ORDERINGS.encode(Head.ordering(head))).add(Source.SYNC_SCOPE, 0);
    }
}
