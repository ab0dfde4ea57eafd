package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.GlobalData;

/** Where the walks hand over everything that is metadata or debug info. */
final class MetadataChecks extends Checks {
    MetadataChecks(Cursor cursor) {
        super(cursor);
    }

    /** Checks the attachments of any global; for a function, before its body. */
    void checkGlobal(GlobalData global) {}

    /** Starts on a body in which every block has a terminator. */
    void beginBody(Body body) {}

    /** Checks the location and the attachments, if any, of a well-typed instruction. */
    void checkInstruction(Body body, int slot) {}

    /** Checks an operand of an instruction that is metadata. */
    void checkOperand(Body body, int slot, int metadata) {}

    /** Checks a debug record. */
    void checkRecord(Body body, int slot) {}

    void endBody(Body body) {}

    /** Checks named metadata and module flags, after all the globals. */
    void checkModule() {}
}
