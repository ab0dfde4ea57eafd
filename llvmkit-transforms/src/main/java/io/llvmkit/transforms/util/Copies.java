package io.llvmkit.transforms.util;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.DebugRecord;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Mapping;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.DebugRecordKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets a predecessor of a block do that block's work itself, as threading a jump and rotating a loop do. */
public final class Copies {
    private static final int MAX_PHIS = 64;

    private Copies() {}

    /** Returns the instructions before the terminator of a block, if all may be copied and few besides phis. */
    public static @Nullable List<IrInstruction> contentOf(BasicBlock block, int limit) {
        List<IrInstruction> content = new ArrayList<>();
        int copied = 0;
        for (IrInstruction instruction : block.instructions()) {
            if (instruction instanceof Terminator) {
                break;
            }
            copied += instruction instanceof PhiInst ? 0 : 1;
            if (copied > limit || content.size() > MAX_PHIS + limit || !Instructions.canDuplicate(instruction)) {
                return null;
            }
            content.add(instruction);
        }
        return content;
    }

    /**
     * Copies a block, but for its phis and its terminator, in front of the terminator of a predecessor. The mapping gets
     * what stands there for each instruction of the block, phis included.
     */
    public static void appendBody(BasicBlock block, BasicBlock predecessor, Mapping mapping, BodyEditor editor) {
        InsertionPoint end = InsertionPoint.beforeTerminator(predecessor);
        for (IrInstruction original : block.instructions()) {
            for (DebugRecord record : original.debugRecords()) {
                if (record.kind() == DebugRecordKind.VALUE) {
                    copy(record, end, mapping, editor);
                }
            }
            if (original instanceof PhiInst phi) {
                mapping.put(phi, phi.valueFor(predecessor));
            } else if (original instanceof NonTerminator instruction) {
                NonTerminator copy = editor.copy(instruction, end);
                remap(copy, mapping, editor);
                mapping.put(original, copy);
            }
        }
    }

    /** Replaces each operand of an instruction with what stands for it. */
    public static void remap(IrInstruction copy, Mapping mapping, BodyEditor editor) {
        for (int i = 0; i < copy.operandCount(); i++) {
            Value operand = copy.operand(i);
            Value mapped = mapping.get(operand);
            if (!mapped.equals(operand)) {
                editor.setOperand(copy, i, mapped);
            }
        }
    }

    /** Once the edges are in place, gives each use outside the block of the originals the original, its copy or a phi. */
    public static void repairUses(List<IrInstruction> originals, BasicBlock copy, Mapping mapping, BodyEditor editor) {
        for (IrInstruction original : originals) {
            if (original.hasResult()) {
                var updater = new SsaUpdater(original.type(), original.name(), editor);
                updater.define(original.block(), original);
                updater.define(copy, mapping.get(original));
                updater.rewriteUsesOutsideBlock(original);
            }
        }
    }

    private static void copy(DebugRecord record, InsertionPoint point, Mapping mapping, BodyEditor editor) {
        MetadataNode location = record.debugLocation().orElse(null);
        if (location != null) {
            DebugRecord copy = editor.addDebugRecord(record.kind(), record.operands(), location, point);
            DebugSalvage.mapValues(copy, mapping::get, editor);
        }
    }
}
