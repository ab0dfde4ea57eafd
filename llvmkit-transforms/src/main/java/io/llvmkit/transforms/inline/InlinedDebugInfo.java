package io.llvmkit.transforms.inline;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.DebugRecord;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Metadata;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.NodeKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Marks the locations in one inlined body as inlined at the call. Where the caller has no debug info, the body loses its own. */
final class InlinedDebugInfo {
    private static final int ASSIGN_ID = 3;
    private static final String INLINED_AT = "inlinedAt";

    private final BodyEditor editor;
    private final boolean hasWork;

    /** Where the call is, if the caller has debug info. */
    private final @Nullable MetadataNode callLocation;

    /** A node that stands for this one call, if the callee has debug info too. */
    private final @Nullable MetadataNode inlinedAt;

    private final Map<MetadataNode, MetadataNode> replaced = new HashMap<>();
    private final Deque<MetadataNode> chain = new ArrayDeque<>(1);

    InlinedDebugInfo(IrInstruction call, IrFunction callee, BodyEditor editor) {
        this.editor = editor;
        MetadataNode scope = call.function().subprogram().orElse(null);
        MetadataNode location =
                call.debugLocation().filter(InlinedDebugInfo::isLocation).orElse(null);
        if (scope == null || scope.kind() != NodeKind.DI_SUBPROGRAM) {
            callLocation = null;
        } else {
            callLocation = location == null ? editor.metadata().location(0, 0, scope) : location;
        }
        inlinedAt = callLocation == null || callee.subprogram().isEmpty()
                ? null
                : callLocation.toBuilder().distinct().build();
        hasWork = scope != null || callee.subprogram().isPresent();
    }

    /** Adapts instructions, with the records in front of them. */
    void adaptAll(List<? extends IrInstruction> instructions) {
        for (IrInstruction instruction : instructions) {
            adapt(instruction);
        }
    }

    void adapt(List<DebugRecord> records) {
        for (int i = 0; hasWork && i < records.size(); i++) {
            adapt(records.get(i));
        }
    }

    private void adapt(IrInstruction instruction) {
        MetadataNode assignment =
                instruction.attachment(AttachmentKind.DI_ASSIGN_ID).orElse(null);
        if (assignment != null) {
            editor.setAttachment(
                    instruction, AttachmentKind.DI_ASSIGN_ID, inlinedAt == null ? null : fresh(assignment));
        }
        if (!hasWork) {
            return;
        }
        adapt(instruction.debugRecords());
        MetadataNode location = instruction.debugLocation().orElse(null);
        if (inlinedAt == null) {
            editor.setDebugLocation(instruction, instruction instanceof AllocaInst ? null : callLocation);
        } else if (location != null) {
            editor.setDebugLocation(instruction, inlined(location, inlinedAt));
        }
        MetadataNode loop = instruction.attachment(AttachmentKind.LOOP).orElse(null);
        if (loop != null && loop.kind() == NodeKind.TUPLE) {
            editor.setAttachment(instruction, AttachmentKind.LOOP, inlinedLoop(loop));
        }
    }

    private void adapt(DebugRecord record) {
        MetadataNode location = record.debugLocation().orElse(null);
        if (inlinedAt == null || location == null) {
            editor.erase(record);
            return;
        }
        editor.setDebugLocation(record, inlined(location, inlinedAt));
        if (record.kind() == DebugRecordKind.ASSIGN) {
            editor.setOperand(record, ASSIGN_ID, fresh(record.assignId()));
        }
    }

    private MetadataNode fresh(MetadataNode assignment) {
        return replaced.computeIfAbsent(
                assignment,
                unused ->
                        editor.metadata().node(NodeKind.DI_ASSIGN_ID).distinct().build());
    }

    private MetadataNode inlinedLoop(MetadataNode loop) {
        MetadataNode known = replaced.get(loop);
        if (known == null) {
            List<@Nullable Metadata> properties = new ArrayList<>();
            for (int i = 1; i < loop.elementCount(); i++) {
                if (!(loop.element(i) instanceof MetadataNode node && isLocation(node))) {
                    properties.add(loop.element(i));
                } else if (inlinedAt != null) {
                    properties.add(inlined(node, inlinedAt));
                }
            }
            known = editor.metadata().selfReferringTuple(properties.toArray(new Metadata[0]));
            replaced.put(loop, known);
        }
        return known;
    }

    /** Returns a location with the call at the outer end of its chain of {@code inlinedAt}. */
    private MetadataNode inlined(MetadataNode location, MetadataNode call) {
        MetadataNode result = call;
        // Each link is entered at once, which also ends a faulty chain that runs in a cycle.
        for (MetadataNode link = location;
                link != null && isLocation(link);
                link = link.node(INLINED_AT).orElse(null)) {
            MetadataNode known = replaced.putIfAbsent(link, call);
            if (known != null) {
                result = known;
                break;
            }
            chain.push(link);
        }
        while (!chain.isEmpty()) {
            MetadataNode original = chain.pop();
            result = original.toBuilder().set(INLINED_AT, result).build();
            replaced.put(original, result);
        }
        return result;
    }

    private static boolean isLocation(MetadataNode node) {
        return node.kind() == NodeKind.DI_LOCATION;
    }
}
