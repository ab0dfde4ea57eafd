package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.DebugRecordKind;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses the blocks of a function, with the names, attachments and debug records around their instructions. */
final class BodyParser {
    private static final Set<String> DEBUG_INTRINSICS = Set.of("llvm.dbg.value", "llvm.dbg.declare", "llvm.dbg.assign");

    private final Grammar grammar;
    private final Cursor in;
    private final LocalScope locals;
    private final Body body;
    private final UseListOrders useListOrders;
    private final InstructionDraft draft;
    private final InstructionParser instructions;
    private @Nullable KnownInstructions known;
    private final Operation record = new Operation();

    BodyParser(Grammar grammar, UseListOrders useListOrders) {
        this.grammar = grammar;
        this.in = grammar.in;
        this.locals = grammar.locals;
        this.body = locals.body;
        this.useListOrders = useListOrders;
        this.draft = new InstructionDraft(grammar);
        this.instructions = new InstructionParser(grammar, draft);
    }

    /** Parses from after the opening brace to after the closing one. */
    void parse() {
        if (in.at(TokenKind.RIGHT_BRACE) || in.at(Keyword.USELISTORDER)) {
            throw in.error("empty-body", "a function needs at least one block; use 'declare' for one without a body");
        }
        if (known == null && grammar.scope.optimistic) {
            known = new KnownInstructions(grammar, draft);
        }
        do {
            block();
        } while (!in.at(TokenKind.RIGHT_BRACE) && !in.at(Keyword.USELISTORDER));
        while (!in.accept(TokenKind.RIGHT_BRACE)) {
            useListOrders.directive();
        }
        locals.close();
    }

    private void block() {
        int from = in.start;
        boolean hasLabel = in.at(TokenKind.LABEL) || in.at(TokenKind.LABEL_NUMBER);
        int block = locals.defineBlock(hasLabel ? in.takeKey() : LocalScope.UNNAMED, from);
        body.layout().placeBlock(block, Body.NONE);
        do {
            while (in.at(TokenKind.HASH)) {
                debugRecord(block);
            }
            instruction(block);
        } while (!Head.isTerminator(draft.operation.head));
    }

    private void instruction(int block) {
        int from = in.start;
        boolean hasName = locals.atName();
        long key = hasName ? in.key() : LocalScope.UNNAMED;
        int rest = hasName ? in.end : from;
        boolean recalled = known != null && known.recall(hasName, rest);
        boolean hasAttachments = recalled ? in.at(TokenKind.METADATA_NAME) : parseAfresh(from, hasName, rest);
        Operation operation = draft.operation;
        if (operation.type == TypeTable.VOID && key != LocalScope.UNNAMED) {
            throw namedVoid(from);
        }
        int slot = operation.type == TypeTable.VOID
                ? body.reserve(TypeTable.VOID)
                : locals.defineResult(key, operation.type, from);
        body.defineAtEnd(slot, operation, block);
        body.setSourceOffset(slot, from);
        if (hasAttachments) {
            grammar.metadata.instructionAttachments(body, slot);
        }
    }

    /** Parses an instruction from after the name of its result, and returns whether attachments follow. */
    private boolean parseAfresh(int from, boolean hasName, int rest) {
        in.advanceFrom(rest);
        if (hasName) {
            in.expect(TokenKind.EQUALS);
        }
        Operation operation = instructions.parse();
        if (operation.argumentCount > 0 && Ref.isMetadata(operation.operand(1))) {
            noteDebugCall(instructions.calleeName(), from);
        }
        boolean hasAttachments = draft.tookCommaOfAttachment() || in.accept(TokenKind.COMMA);
        if (known != null) {
            known.learn(hasName, rest);
        }
        return hasAttachments;
    }

    private ParseException namedVoid(int offset) {
        String opcode = draft.operation.opcode().keyword();
        return in.errorAt(offset, "void-name", "this '" + opcode + "' gives no value, so it cannot have a name");
    }

    private void debugRecord(int block) {
        int from = in.start;
        if (grammar.firstDebugRecord < 0) {
            grammar.firstDebugRecord = from;
            refuseMixedDebugInfo(from, grammar.firstDebugCall);
        }
        in.advance();
        DebugRecordKind kind = in.expect(DebugRecordKind.class, "a debug record, such as 'dbg_value'");
        in.expect(TokenKind.LEFT_PAREN);
        record.reset(Head.of(kind));
        int count = kind == DebugRecordKind.LABEL ? 1 : kind == DebugRecordKind.ASSIGN ? 6 : 3;
        for (int i = 0; i < count; i++) {
            boolean isValue = count > 1 && i % 4 == 0; // The location, and the address of an assignment.
            record.add(isValue ? grammar.metadata.localOperand() : grammar.metadata.node());
            in.expect(TokenKind.COMMA);
        }
        int location = grammar.metadata.node();
        in.expect(TokenKind.RIGHT_PAREN);
        int slot = body.addAtEnd(record, block);
        body.setLocation(slot, location);
        body.setSourceOffset(slot, from);
    }

    private void noteDebugCall(int calleeName, int offset) {
        StringPool strings = grammar.module.strings();
        if (grammar.firstDebugCall < 0
                && strings.startsWith(calleeName, "llvm.dbg.")
                && DEBUG_INTRINSICS.contains(strings.text(calleeName))) {
            grammar.firstDebugCall = offset;
            refuseMixedDebugInfo(offset, grammar.firstDebugRecord);
        }
    }

    private void refuseMixedDebugInfo(int offset, int otherOffset) {
        if (otherOffset >= 0) {
            ParseException error = in.errorAt(
                    offset,
                    "mixed-debug-info",
                    "a module cannot have both debug records and calls of '@llvm.dbg' intrinsics");
            throw in.withNote(error, otherOffset, "the other form is used here");
        }
    }
}
