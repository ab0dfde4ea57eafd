package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.DebugRecordKind;
import java.util.Set;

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
        long key = LocalScope.UNNAMED;
        if (in.at(TokenKind.LABEL) || in.at(TokenKind.LABEL_NUMBER)) {
            key = in.at(TokenKind.LABEL) ? SymbolTable.nameKey(in.valueId()) : in.number;
            in.advance();
        }
        int block = locals.defineBlock(key, from);
        body.layout().placeBlock(block, Body.NONE);
        int slot;
        do {
            while (in.at(TokenKind.HASH)) {
                body.layout().append(debugRecord(), block);
            }
            slot = instruction();
            body.layout().append(slot, block);
        } while (!Head.isTerminator(body.head(slot)));
    }

    private int instruction() {
        int from = in.start;
        long key = LocalScope.UNNAMED;
        if (locals.atName()) {
            key = locals.takeKey();
            in.expect(TokenKind.EQUALS);
        }
        Operation operation = instructions.parse();
        int slot;
        if (operation.type != TypeTable.VOID) {
            slot = locals.defineResult(key, operation.type, from);
            body.define(slot, operation);
        } else if (key == LocalScope.UNNAMED) {
            slot = body.add(operation);
        } else {
            throw in.errorAt(
                    from,
                    "void-name",
                    "this '" + operation.opcode().keyword() + "' gives no value, so it cannot have a name");
        }
        body.setSourceOffset(slot, from);
        if (operation.argumentCount > 0 && Ref.isMetadata(operation.operand(1))) {
            noteDebugCall(operation.operand(0), from);
        }
        if (draft.tookCommaOfAttachment() || in.accept(TokenKind.COMMA)) {
            grammar.metadata.instructionAttachments(body, slot);
        }
        return slot;
    }

    private int debugRecord() {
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
        int slot = body.add(record);
        body.setLocation(slot, location);
        body.setSourceOffset(slot, from);
        return slot;
    }

    private void noteDebugCall(int callee, int offset) {
        if (grammar.firstDebugCall < 0 && Ref.kind(callee) == Ref.GLOBAL) {
            String name = in.quoteAt(instructions.calleeOffset());
            if (DEBUG_INTRINSICS.contains(name.substring("'@".length(), name.length() - 1))) {
                grammar.firstDebugCall = offset;
                refuseMixedDebugInfo(offset, grammar.firstDebugRecord);
            }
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
