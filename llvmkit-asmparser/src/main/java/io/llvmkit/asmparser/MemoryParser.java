package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.AtomicOperation;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;

/** Parses the instructions that allocate, address and access memory. */
final class MemoryParser {
    private static final String AN_ORDERING = "an ordering, such as 'monotonic' or 'seq_cst'";

    private final Grammar grammar;
    private final ModuleStore module;
    private final Cursor in;
    private final InstructionDraft draft;
    private final Operation operation;
    private final int one;

    MemoryParser(Grammar grammar, InstructionDraft draft) {
        this.grammar = grammar;
        this.module = grammar.module;
        this.in = grammar.in;
        this.draft = draft;
        this.operation = draft.operation;
        this.one = module.constants().integer(TypeTable.I32, 1);
    }

    void alloca() {
        flagsInOrder(InstructionFlag.INALLOCA, InstructionFlag.SWIFTERROR);
        int from = in.start;
        operation.detail = grammar.types.type();
        if (operation.detail <= TypeTable.X86_AMX) {
            throw in.errorSince(from, "invalid-type", "'alloca' cannot hold " + grammar.quote(operation.detail));
        }
        boolean more = draft.continues();
        if (more && !in.at(Keyword.ALIGN) && !in.at(Keyword.ADDRSPACE)) {
            draft.typedValue();
            more = draft.continues();
        } else {
            draft.add(one, from);
        }
        if (more && in.accept(Keyword.ALIGN)) {
            operation.head = Head.withAlignment(operation.head, in.alignment());
            more = draft.continues();
        }
        if (more && !in.at(Keyword.ADDRSPACE)) {
            throw in.expected("'align', 'addrspace' or an attachment");
        }
        operation.type = module.types().pointer(more ? grammar.types.addressSpace(0) : 0);
    }

    void load() {
        boolean atomic = accessPrefix();
        operation.type = grammar.types.type();
        grammar.types.expectCommaAfterExplicitType(Opcode.LOAD);
        draft.typedValue();
        accessSuffix(atomic);
    }

    void store() {
        boolean atomic = accessPrefix();
        draft.typedValue();
        draft.nextTypedValue();
        accessSuffix(atomic);
    }

    void compareExchange() {
        flagsInOrder(InstructionFlag.WEAK, InstructionFlag.VOLATILE);
        draft.typedValue();
        draft.nextTypedValue();
        draft.nextTypedValue();
        ordering();
        operation.head = Head.withFailureOrdering(operation.head, in.expect(AtomicOrdering.class, AN_ORDERING));
        alignment();
    }

    void atomicRmw() {
        draft.flags();
        AtomicOperation kind = in.expect(AtomicOperation.class, "an operation, such as 'add' or 'xchg'");
        operation.head = Head.withAtomicOperation(operation.head, kind);
        draft.typedValue();
        draft.nextTypedValue();
        ordering();
        alignment();
    }

    void getElementPtr() {
        draft.flags();
        operation.detail = grammar.types.type();
        grammar.types.expectCommaAfterExplicitType(Opcode.GETELEMENTPTR);
        do {
            draft.typedValue();
        } while (draft.continues());
    }

    /** Parses an optional sync scope, and an ordering. */
    void ordering() {
        if (in.accept(Keyword.SYNCSCOPE)) {
            in.expect(TokenKind.LEFT_PAREN);
            operation.detail = in.takeId(TokenKind.STRING);
            in.expect(TokenKind.RIGHT_PAREN);
        }
        operation.head = Head.withOrdering(operation.head, in.expect(AtomicOrdering.class, AN_ORDERING));
    }

    /** Gives a checked instruction that needs an alignment, and was written without one, the default for its type. */
    void supplyAlignment(Opcode opcode) {
        if (opcode.hasAlignment() && Head.alignment(operation.head) == Head.NO_ALIGNMENT) {
            int log2 = Typing.defaultAlignment(operation, grammar.locals.body, module.dataLayout());
            operation.head = Head.withAlignment(operation.head, log2);
        }
    }

    private boolean accessPrefix() {
        boolean atomic = in.accept(Keyword.ATOMIC);
        draft.flags();
        return atomic;
    }

    private void accessSuffix(boolean atomic) {
        int from = in.start;
        if (atomic) {
            ordering();
        }
        alignment();
        if (atomic && Head.alignment(operation.head) == Head.NO_ALIGNMENT) {
            throw in.errorSince(from, "alignment", "an atomic access must state its alignment, as in ', align 4'");
        }
    }

    private void alignment() {
        while (draft.continues()) {
            if (!in.accept(Keyword.ALIGN)) {
                throw in.expected("'align' or an attachment");
            }
            operation.head = Head.withAlignment(operation.head, in.alignment());
        }
    }

    private void flagsInOrder(InstructionFlag first, InstructionFlag second) {
        operation.head = Head.withFlags(operation.head, in.acceptFlag(first.mask()) | in.acceptFlag(second.mask()));
    }
}
