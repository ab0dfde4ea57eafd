package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.NodeKind.DI_ASSIGN_ID;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.internal.store.Words;
import io.llvmkit.ir.spec.AttachmentKind;
import org.jspecify.annotations.Nullable;

/** Where the walks hand over everything that is metadata or debug info. */
final class MetadataChecks extends NodeChecks {
    private static final int DBG = AttachmentKind.DBG.ordinal();
    private static final int LOOP = AttachmentKind.LOOP.ordinal();
    private static final int ASSIGN_ID = AttachmentKind.DI_ASSIGN_ID.ordinal();
    private static final AttachmentKind[] KINDS = AttachmentKind.values();

    private final AttachmentTable attachments = module.attachments();
    private final NodeWalk walk = new NodeWalk(cursor);
    private final DebugCodeChecks code = new DebugCodeChecks(cursor, walk);
    private final AttachmentChecks onInstructions = new AttachmentChecks(cursor);
    private final GlobalAttachmentChecks onGlobals = new GlobalAttachmentChecks(cursor);
    /** For each list of attachments, two pairs of an opcode and a type that it suits, such as those of a load and a store. */
    private final long[] suited = new long[2 * attachments.listCount()];

    private @Nullable DebugRecordChecks records;

    MetadataChecks(Cursor cursor) {
        super(cursor);
    }

    /** Checks the attachments of any global; for a function, before its body. */
    void checkGlobal(GlobalData global) {
        int list = global.attachments();
        for (int i = 0; i < attachments.size(list); i++) {
            int kind = attachments.kind(list, i);
            int node = attachments.node(list, i);
            boolean isRepeated = i > 0 && attachments.kind(list, i - 1) == kind;
            if (kind == DBG) {
                code.checkAttachment(global, node, isRepeated);
                continue;
            }
            if (kind < KINDS.length) {
                onGlobals.check(global, KINDS[kind], node, isRepeated);
            }
            // LLVM does not look into the attachments of a variable.
            if (!(global instanceof VariableData)) {
                walk.visit(node, global.isDeclaration());
            }
        }
    }

    /** Starts on a body in which every block has a terminator. */
    void beginBody(Body body) {
        code.beginBody(body);
    }

    /** Checks the location and the attachments, if any, of a well-typed instruction. */
    @Inline
    void checkInstruction(Body body, int slot) {
        code.checkInstruction(body, slot);
        int list = body.attachments(slot);
        if (list != AttachmentTable.EMPTY) {
            checkAttachments(body, slot, list);
        }
    }

    private void checkAttachments(Body body, int slot, int list) {
        int opcode = body.opcode(slot).ordinal();
        int at = 2 * list + (opcode & 1);
        long user = Words.word(opcode, body.type(slot));
        if (at >= suited.length) {
            checkEach(body, slot, list);
        } else if (suited[at] != user && checkEach(body, slot, list) && report.faultCount() == 0) {
            suited[at] = user;
        }
    }

    private boolean checkEach(Body body, int slot, int list) {
        boolean isGeneral = true;
        for (int i = 0, count = attachments.size(list); i < count; i++) {
            isGeneral &= checkAttachment(body, slot, attachments.kind(list, i), attachments.node(list, i));
        }
        return isGeneral;
    }

    /** Checks an attachment, and returns whether that took no more of the instruction than its opcode and its type. */
    private boolean checkAttachment(Body body, int slot, int kind, int node) {
        boolean isGeneral = false;
        if (kind == LOOP) {
            code.checkLoop(node);
        } else if (kind == ASSIGN_ID) {
            code.checkAssignment(body, slot, node);
        } else if (kind < KINDS.length) {
            onInstructions.check(body, slot, KINDS[kind], node);
            isGeneral = AttachmentChecks.goesByOpcodeAndType(KINDS[kind]);
        } else {
            isGeneral = true;
        }
        walk.visit(node, kind == LOOP);
        return isGeneral;
    }

    /** Checks an operand of an instruction that is metadata. */
    void checkOperand(Body body, int slot, int metadata) {
        if (!Ref.isNode(metadata)) {
            walk.checkLocal(body, metadata);
            return;
        }
        if (isNode(metadata, DI_ASSIGN_ID)) {
            code.useAssignment(metadata, DebugCodeChecks.AS_OPERAND);
        }
        if (Head.isCall(body.head(slot)) && facts.intrinsicOf(body.callee(slot)) != null) {
            walk.visit(metadata, false);
        }
    }

    /** Checks a debug record. */
    void checkRecord(Body body, int slot) {
        if (records == null) {
            records = new DebugRecordChecks(cursor, walk, code);
        }
        records.check(body, slot);
    }

    void endBody() {
        if (records != null) {
            records.endBody();
        }
    }

    /** Checks named metadata and module flags, after all the globals. */
    void checkModule() {
        new NamedMetadataChecks(cursor, walk).check();
        new ModuleFlagChecks(cursor).check();
    }
}
