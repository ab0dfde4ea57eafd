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
    private final Signature signature;
    private int calleeName;

    CallParser(Grammar grammar, InstructionDraft draft) {
        this.grammar = grammar;
        this.module = grammar.module;
        this.types = module.types();
        this.in = grammar.in;
        this.draft = draft;
        this.signature = new Signature(module);
        this.call = draft.operation;
    }

    void parse() {
        Opcode opcode = call.opcode();
        draft.flags();
        call.head = Head.withCallingConvention(call.head, grammar.attributes.callingConvention());
        int resultAttributes = grammar.attributes.valueSet(Position.RETURN);
        int addressSpace = opcode == Opcode.CALLBR
                ? 0
                : grammar.types.addressSpace(module.dataLayout().programAddressSpace());
        int typeStart = in.start;
        int written = grammar.types.typeOrVoid();

        int calleeOffset = in.start;
        InlineAsmData asm = in.accept(Keyword.ASM) ? grammar.expressions.inlineAsm() : null;
        if (asm == null) {
            draft.value(types.pointer(addressSpace));
        } else {
            draft.add(Ref.NONE, calleeOffset);
        }
        calleeName = Ref.kind(call.operand(0)) == Ref.GLOBAL ? SymbolTable.nameOf(grammar.globals.lastUsed) : 0;
        signature.start(written, resultAttributes);
        arguments();
        call.argumentCount = signature.parameterCount();
        if (types.kind(written) == TypeKind.FUNCTION) {
            call.detail = written;
        } else {
            grammar.types.requireResult(written, typeStart);
            call.detail = signature.functionType(false);
        }
        if (asm != null) {
            call.setOperand(0, grammar.expressions.finishInlineAsm(asm, call.detail, calleeOffset));
        }

        call.attributes = grammar.groups.withNamedGroups(signature.attributeList(grammar.attributes.functionSet()));
        if (in.accept(TokenKind.LEFT_BRACKET)) {
            bundles();
        }
        if (opcode != Opcode.CALL) {
            successors(opcode);
        }
    }

    /** Returns the string id of the name of the global that the last call has called, or 0. */
    int calleeName() {
        return calleeName;
    }

    /** Parses a type and an operand, which may be metadata. */
    void valueOrMetadata() {
        int from = in.start;
        int type = grammar.types.type();
        if (type == TypeTable.METADATA) {
            draft.add(grammar.metadata.localOperand(), from);
        } else {
            draft.value(type, from);
        }
    }

    private void arguments() {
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
        if (type == TypeTable.METADATA) {
            signature.add(type, AttributeTable.EMPTY);
            int metadata = grammar.metadata.localOperand();
            if (Ref.isNode(metadata)) {
                grammar.passedNodes.add(metadata);
            }
            draft.add(metadata, from);
        } else {
            signature.add(type, grammar.attributes.valueSet(Position.PARAMETER));
            draft.value(type, from);
        }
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
