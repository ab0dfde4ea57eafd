package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.InlineAsmData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind.Position;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.TailCallKind;
import io.llvmkit.ir.type.TypeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Parses what follows {@code call}, {@code invoke} and {@code callbr}. */
final class CallParser {
    private final Grammar grammar;
    private final ModuleStore module;
    private final TypeTable types;
    private final Cursor in;
    private final InstructionDraft draft;
    private final Operation call;
    private final IntArrayList signature = new IntArrayList();
    private final IntArrayList attributeSets = new IntArrayList();
    private int calleeOffset;

    CallParser(Grammar grammar, InstructionDraft draft) {
        this.grammar = grammar;
        this.module = grammar.module;
        this.types = module.types();
        this.in = grammar.in;
        this.draft = draft;
        this.call = draft.operation;
    }

    void parse() {
        Opcode opcode = call.opcode();
        draft.flags();
        call.head = Head.withCallingConvention(call.head, grammar.attributes.callingConvention());
        attributeSets.clear();
        attributeSets.add(AttributeTable.EMPTY);
        attributeSets.add(grammar.attributes.valueSet(Position.RETURN));
        int addressSpace = opcode == Opcode.CALLBR
                ? 0
                : grammar.types.addressSpace(module.dataLayout().programAddressSpace());
        int typeStart = in.start;
        int written = grammar.types.typeOrVoid();

        calleeOffset = in.start;
        InlineAsmData asm = in.accept(Keyword.ASM) ? grammar.expressions.inlineAsm() : null;
        if (asm == null) {
            draft.value(types.pointer(addressSpace));
        } else {
            draft.add(Ref.NONE, calleeOffset);
        }
        arguments(written);
        if (types.kind(written) == TypeKind.FUNCTION) {
            call.detail = written;
        } else {
            grammar.types.requireResult(written, typeStart);
            call.detail = types.function(signature.toIntArray(), false);
        }
        if (asm != null) {
            call.setOperand(0, grammar.expressions.finishInlineAsm(asm, call.detail, calleeOffset));
        }

        attributeSets.set(AttributeTable.FUNCTION, grammar.attributes.functionSet());
        call.attributes = grammar.groups.withNamedGroups(
                module.attributes().list(attributeSets.elements(), attributeSets.size()));
        if (in.accept(TokenKind.LEFT_BRACKET)) {
            bundles();
        }
        if (opcode != Opcode.CALL) {
            successors(opcode);
        }
    }

    int calleeOffset() {
        return calleeOffset;
    }

    /** Parses a type and an operand, which may be metadata. */
    void valueOrMetadata() {
        int from = in.start;
        int type = grammar.types.type();
        draft.add(type == TypeTable.METADATA ? grammar.metadata.localOperand() : grammar.values.value(type), from);
    }

    private void arguments(int result) {
        signature.clear();
        signature.add(result);
        boolean forwardsVarArgs = call.opcode() == Opcode.CALL
                && Head.tailKind(call.head) == TailCallKind.MUST_TAIL
                && types.isVarArgs(grammar.locals.body.function().valueType);
        in.expect(TokenKind.LEFT_PAREN);
        for (boolean more = !in.accept(TokenKind.RIGHT_PAREN); more; more = in.continues(TokenKind.RIGHT_PAREN)) {
            if (in.at(TokenKind.ELLIPSIS)) {
                if (!forwardsVarArgs) {
                    throw in.error(
                            "varargs-forwarding", "only a 'musttail' call in a variadic function can pass on '...'");
                }
                in.advance();
                in.expect(TokenKind.RIGHT_PAREN);
                return;
            }
            argument();
        }
        if (forwardsVarArgs) {
            throw in.errorSince(
                    in.previousEnd - 1,
                    "varargs-forwarding",
                    "a 'musttail' call in a variadic function must end its arguments with '...'");
        }
    }

    private void argument() {
        int from = in.start;
        int type = grammar.types.parameterType();
        signature.add(type);
        if (type == TypeTable.METADATA) {
            attributeSets.add(AttributeTable.EMPTY);
            int metadata = grammar.metadata.localOperand();
            grammar.passesNodes |= Ref.isNode(metadata);
            draft.add(metadata, from);
        } else {
            attributeSets.add(grammar.attributes.valueSet(Position.PARAMETER));
            draft.add(grammar.values.value(type), from);
        }
        call.argumentCount++;
    }

    private void bundles() {
        var tagsAndCounts = new IntArrayList();
        do {
            tagsAndCounts.add(in.takeId(TokenKind.STRING));
            int before = call.operandCount();
            in.expect(TokenKind.LEFT_PAREN);
            for (boolean more = !in.accept(TokenKind.RIGHT_PAREN); more; more = in.continues(TokenKind.RIGHT_PAREN)) {
                valueOrMetadata();
            }
            tagsAndCounts.add(call.operandCount() - before);
        } while (in.continues(TokenKind.RIGHT_BRACKET));
        call.bundles = module.lists().intern(tagsAndCounts.elements(), tagsAndCounts.size());
    }

    private void successors(Opcode opcode) {
        in.expect(Keyword.TO);
        draft.block();
        if (opcode == Opcode.INVOKE) {
            in.expect(Keyword.UNWIND);
            draft.block();
        } else {
            draft.blockList();
        }
    }
}
