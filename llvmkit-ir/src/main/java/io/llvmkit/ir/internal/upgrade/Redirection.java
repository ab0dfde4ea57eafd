package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.type.TypeKind;

/**
 * Sends calls to the declaration that has replaced their callee. Mostly only the callee changes, but a few intrinsics
 * once took other arguments, and those are known by their number.
 *
 * @param name the intrinsic that the successor is, after {@code llvm.}
 */
record Redirection(FunctionData successor, String name) implements Rewrite {
    @Override
    public int apply(OldCall call) {
        int count = call.count();
        int no = call.constants.bool(false);
        return switch (name) {
            case "ctlz", "cttz" -> count == 1 ? call.recall(successor, call.arg(0), no) : keep(call);
            case "objectsize" ->
                call.recall(
                        successor,
                        call.arg(0),
                        call.arg(1),
                        count > 2 ? call.arg(2) : no,
                        count > 3 ? call.arg(3) : no);
            case "ptr.annotation", "var.annotation" ->
                count == 4 ? call.recall(successor, call.argsAnd(call.constants.zero(TypeTable.PTR))) : keep(call);
            case "memcpy", "memmove", "memset" ->
                count == 5 ? MemoryCalls.withoutAlignmentArgument(call, successor, !name.equals("memset")) : keep(call);
            case "masked.load", "masked.gather" -> count == 4 ? MemoryCalls.maskedRead(call, name) : keep(call);
            case "masked.store", "masked.scatter" -> count == 4 ? MemoryCalls.maskedWrite(call, name) : keep(call);
            case "lifetime.start", "lifetime.end" -> count == 2 ? MemoryCalls.lifetime(call, name) : keep(call);
            // LLVM makes these calls afresh even when only the name changes, and so drops their attributes.
            case "bitreverse", "ctpop", "convert.from.fp16" -> call.recall(successor, call.arg(0));
            case "thread.pointer" -> call.recall(successor);
            case "aarch64.neon.bfdot",
                    "arm.neon.bfdot",
                    "arm.neon.vst1",
                    "arm.neon.vst2",
                    "arm.neon.vst3",
                    "arm.neon.vst4",
                    "arm.neon.vst2lane",
                    "arm.neon.vst3lane",
                    "arm.neon.vst4lane" -> call.recall(successor, call.args());
            case "aarch64.sve.ld2.sret", "aarch64.sve.ld3.sret", "aarch64.sve.ld4.sret" ->
                throw Emitter.unfit("LLVM 22 reads it only under its exact name, '"
                        + call.module.strings().text(successor.name()) + "'");
            default -> keep(call);
        };
    }

    /** A call that does not fit the successor is left for the verifier, unless it only returns another struct. */
    private int keep(OldCall call) {
        if (call.body.detail(call.slot) == successor.valueType || call.types.kind(call.type()) != TypeKind.STRUCT) {
            call.body.setOperand(call.slot, 0, successor.ref());
            return IN_PLACE;
        }
        int results = call.keepAttributes(call.call(successor, call.args()));
        int struct = call.constants.poison(call.type());
        for (int i = 0; i < call.types.childCount(call.type()); i++) {
            struct = call.insertValue(struct, call.extractValue(results, i), i);
        }
        return struct;
    }
}
