package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.TypeFault;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;

/** The instruction that is being parsed, with the place of each operand, so that a broken typing rule can point at it. */
final class InstructionDraft {
    private static final int PLACES = 3;

    final Operation operation = new Operation();
    private final Grammar grammar;
    private final Cursor in;

    /** For each operand, where it starts, where it goes on after its type, and where it ends. */
    private int[] places = new int[8 * PLACES];

    private int start;
    private boolean tookComma;

    InstructionDraft(Grammar grammar) {
        this.grammar = grammar;
        this.in = grammar.in;
    }

    void start(Opcode opcode, int offset) {
        operation.reset(opcode);
        start = offset;
        tookComma = false;
    }

    /** Adds an operand whose text starts at an offset and ends with the last token that was taken. */
    void add(int ref, int from) {
        add(ref, from, ModuleStore.NO_OFFSET);
    }

    private void add(int ref, int from, int valueStart) {
        int at = PLACES * operation.operandCount();
        if (at == places.length) {
            places = Arrays.copyOf(places, 2 * at);
        }
        places[at] = from;
        places[at + 1] = valueStart;
        places[at + 2] = in.previousEnd;
        operation.add(ref);
    }

    /** Returns where an operand goes on after its type, or {@link ModuleStore#NO_OFFSET} if it is no plain value. */
    int valueStart(int operand) {
        return places[PLACES * operand + 1];
    }

    int valueEnd(int operand) {
        return places[PLACES * operand + 2];
    }

    /** Parses an operand that has this type. */
    void value(int type) {
        value(type, in.start);
    }

    /** Parses an operand whose type has been written at an offset. */
    @NotInlined
    void value(int type, int from) {
        int valueStart = in.start;
        add(grammar.values.value(type), from, valueStart);
    }

    /** Parses a type and an operand, and returns the type. */
    @NotInlined
    int typedValue() {
        int from = in.start;
        int type = grammar.types.type();
        value(type, from);
        return type;
    }

    /** Parses a comma, a type and an operand, and returns the type. */
    int nextTypedValue() {
        in.expect(TokenKind.COMMA);
        return typedValue();
    }

    /** Parses {@code label %name}. */
    void block() {
        int from = in.start;
        if (in.word.type != TypeTable.LABEL) {
            throw in.expected("'label'");
        }
        in.advance();
        int nameStart = in.start;
        add(grammar.locals.use(TypeTable.LABEL), from, nameStart);
    }

    /** Parses the blocks in a pair of brackets. */
    void blockList() {
        in.expect(TokenKind.LEFT_BRACKET);
        for (boolean more = !in.accept(TokenKind.RIGHT_BRACKET); more; more = in.continues(TokenKind.RIGHT_BRACKET)) {
            block();
        }
    }

    /** Parses any flags that the opcode can carry. */
    void flags() {
        if (in.word.flags != 0) {
            operation.head = Head.withFlags(
                    operation.head, in.acceptFlags(operation.opcode().allowedFlags()));
        }
    }

    /** Takes a comma if there is one, and returns whether more of the instruction follows it, not an attachment. */
    boolean continues() {
        if (tookComma || !in.accept(TokenKind.COMMA)) {
            return false;
        }
        tookComma = in.at(TokenKind.METADATA_NAME);
        return !tookComma;
    }

    boolean tookCommaOfAttachment() {
        return tookComma;
    }

    /** Checks the typing rules, and gives the operation the type of its result. */
    void check() {
        try {
            operation.type = grammar.typing.resultType(operation, grammar.locals.body);
        } catch (TypeFault fault) {
            int at = PLACES * fault.operand();
            String rule = fault.diagnostic().rule();
            throw fault.operand() == TypeFault.WHOLE
                    ? in.errorSince(start, rule, fault.diagnostic().message())
                    : in.error(
                            places[at], places[at + 2], rule, fault.diagnostic().message());
        }
    }
}
