package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.TailCallKind;
import io.llvmkit.ir.type.TypeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Parses one instruction, from its opcode up to its attachments. */
final class InstructionParser {
    private final Grammar grammar;
    private final Cursor in;
    private final InstructionDraft draft;
    private final Operation operation;
    private final MemoryParser memory;
    private final CallParser calls;

    InstructionParser(Grammar grammar, InstructionDraft draft) {
        this.grammar = grammar;
        this.in = grammar.in;
        this.draft = draft;
        this.operation = draft.operation;
        this.memory = new MemoryParser(grammar, draft);
        this.calls = new CallParser(grammar, draft);
    }

    /** Returns the instruction, checked and with its type. It is good until the next call. */
    Operation parse() {
        int from = in.start;
        Opcode opcode = in.word.opcode;
        if (opcode == null) {
            TailCallKind tail = tailKind();
            draft.start(Opcode.CALL, from);
            operation.head = Head.withTailKind(operation.head, tail);
            calls.parse();
        } else {
            in.advance();
            draft.start(opcode, from);
            operands(opcode);
        }
        draft.check();
        if (opcode != null) {
            memory.supplyAlignment(opcode);
        }
        return operation;
    }

    int calleeName() {
        return calls.calleeName();
    }

    private TailCallKind tailKind() {
        TailCallKind tail = in.accept(TailCallKind.class, TailCallKind.NONE);
        if (tail == TailCallKind.NONE) {
            boolean blockEnded =
                    in.at(TokenKind.RIGHT_BRACE) || in.at(TokenKind.LABEL) || in.at(TokenKind.LABEL_NUMBER);
            throw in.expected(
                    "an instruction", blockEnded ? "; a block must end with a terminator, such as 'ret' or 'br'" : "");
        }
        in.expect(Keyword.CALL);
        return tail;
    }

    private void operands(Opcode opcode) {
        switch (opcode.shape()) {
            case LOAD -> memory.load();
            case STORE -> memory.store();
            case ALLOCA -> memory.alloca();
            case GET_ELEMENT_PTR -> memory.getElementPtr();
            case FENCE -> memory.ordering();
            case COMPARE_EXCHANGE -> memory.compareExchange();
            case ATOMIC_RMW -> memory.atomicRmw();
            case CALL, INVOKE, CALL_BRANCH -> calls.parse();
            case BINARY, COMPARE -> binary(opcode);
            case CAST -> {
                draft.flags();
                draft.typedValue();
                in.expect(Keyword.TO);
                operation.type = grammar.types.type();
            }
            case UNARY, FREEZE, RESUME -> typedValues(1);
            case EXTRACT_ELEMENT -> typedValues(2);
            case SELECT, INSERT_ELEMENT -> typedValues(3);
            case SHUFFLE_VECTOR -> {
                int type = typedValues(2);
                in.expect(TokenKind.COMMA);
                operation.detail = grammar.expressions.shuffleMask(type);
            }
            case EXTRACT_VALUE -> memberIndices(1);
            case INSERT_VALUE -> memberIndices(2);
            case VA_ARG -> {
                draft.typedValue();
                in.expect(TokenKind.COMMA);
                operation.type = grammar.types.type();
            }
            case PHI -> phi();
            case RETURN -> returnValue();
            case BRANCH -> branch();
            case SWITCH -> switchCases();
            case INDIRECT_BRANCH -> {
                draft.typedValue();
                in.expect(TokenKind.COMMA);
                draft.blockList();
            }
            case UNREACHABLE -> {}
            case LANDING_PAD -> landingPad();
            case FUNCLET_PAD -> funcletPad(opcode);
            case CATCH_SWITCH -> catchSwitch();
            case CLEANUP_RETURN -> {
                pad(Keyword.FROM);
                unwindTarget();
            }
            case CATCH_RETURN -> {
                pad(Keyword.FROM);
                in.expect(Keyword.TO);
                draft.block();
            }
        }
    }

    /** Parses flags and operands that each have their type, and returns the first type. */
    private int typedValues(int count) {
        draft.flags();
        int first = draft.typedValue();
        for (int i = 1; i < count; i++) {
            draft.nextTypedValue();
        }
        return first;
    }

    private void binary(Opcode opcode) {
        draft.flags();
        if (opcode == Opcode.ICMP) {
            operation.head = Head.withPredicate(
                    operation.head, in.expect(IntPredicate.class, "a predicate, such as 'eq' or 'slt'"));
        } else if (opcode == Opcode.FCMP) {
            operation.head = Head.withPredicate(
                    operation.head, in.expect(FloatPredicate.class, "a predicate, such as 'oeq' or 'ult'"));
        }
        int type = draft.typedValue();
        in.expect(TokenKind.COMMA);
        draft.value(type);
    }

    private void memberIndices(int operandCount) {
        typedValues(operandCount);
        var indices = new IntArrayList(2);
        while (draft.continues()) {
            indices.add(in.unsigned32("an index"));
        }
        if (indices.isEmpty()) {
            throw in.expected("',' and an index");
        }
        operation.detail = grammar.module.lists().intern(indices.elements(), indices.size());
    }

    private void phi() {
        draft.flags();
        operation.type = grammar.types.type();
        for (boolean more = in.at(TokenKind.LEFT_BRACKET); more; more = draft.continues()) {
            in.expect(TokenKind.LEFT_BRACKET);
            draft.value(operation.type);
            in.expect(TokenKind.COMMA);
            draft.value(TypeTable.LABEL);
            in.expect(TokenKind.RIGHT_BRACKET);
        }
    }

    private void returnValue() {
        int from = in.start;
        int type = grammar.types.typeOrVoid();
        if (type != TypeTable.VOID) {
            draft.value(type, from);
        }
    }

    private void branch() {
        int from = in.start;
        int type = draft.typedValue();
        if (type != TypeTable.LABEL) {
            if (type != TypeTable.I1) {
                throw in.errorSince(
                        from,
                        "condition-type",
                        "'br' takes a 'label' or an 'i1' condition, but this has type " + grammar.quote(type));
            }
            for (int i = 0; i < 2; i++) {
                in.expect(TokenKind.COMMA);
                draft.block();
            }
        }
    }

    private void switchCases() {
        draft.typedValue();
        in.expect(TokenKind.COMMA);
        draft.block();
        in.expect(TokenKind.LEFT_BRACKET);
        while (!in.accept(TokenKind.RIGHT_BRACKET)) {
            draft.typedValue();
            in.expect(TokenKind.COMMA);
            draft.block();
        }
    }

    private void landingPad() {
        operation.type = grammar.types.type();
        draft.flags();
        while (in.at(Keyword.CATCH) || in.at(Keyword.FILTER)) {
            boolean isFilter = in.at(Keyword.FILTER);
            in.advance();
            int from = in.start;
            int clause = grammar.values.typedConstant();
            if (isFilter != (grammar.module.types().kind(grammar.module.typeOf(clause)) == TypeKind.ARRAY)) {
                throw in.errorSince(
                        from, "value-type", isFilter ? "a 'filter' must be an array" : "a 'catch' cannot be an array");
            }
            draft.add(clause, from);
        }
    }

    private void funcletPad(Opcode opcode) {
        pad(Keyword.WITHIN);
        if (opcode == Opcode.CATCHPAD && !Ref.isLocal(operation.operand(0))) {
            throw in.errorSince(in.previousEnd - 1, "pad-operand", "a 'catchpad' must be within a 'catchswitch'");
        }
        in.expect(TokenKind.LEFT_BRACKET);
        for (boolean more = !in.accept(TokenKind.RIGHT_BRACKET); more; more = in.continues(TokenKind.RIGHT_BRACKET)) {
            calls.valueOrMetadata();
        }
    }

    private void catchSwitch() {
        pad(Keyword.WITHIN);
        draft.blockList();
        if (operation.operandCount() == 1) {
            throw in.errorSince(in.previousEnd - 1, "syntax", "a 'catchswitch' needs at least one handler");
        }
        operation.head = Head.withUnwindTarget(operation.head, unwindTarget());
    }

    private void pad(Keyword preposition) {
        in.expect(preposition);
        if (preposition == Keyword.WITHIN && !in.at(Keyword.NONE) && !grammar.locals.atName()) {
            throw in.expected("'none' or the name of a pad");
        }
        draft.value(TypeTable.TOKEN);
    }

    /** Parses where a pad unwinds to, and returns whether that is a block. */
    private boolean unwindTarget() {
        in.expect(Keyword.UNWIND);
        if (in.accept(Keyword.TO)) {
            in.expect(Keyword.CALLER);
            return false;
        }
        draft.block();
        return true;
    }
}
