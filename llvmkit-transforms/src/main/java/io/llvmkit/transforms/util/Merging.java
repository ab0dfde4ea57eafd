package io.llvmkit.transforms.util;

import io.llvmkit.ir.Attachment;
import io.llvmkit.ir.AttributeList;
import io.llvmkit.ir.AttributeSet;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.MetadataFactory;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.NodeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Weakens what an instruction promises, when it comes to stand for another or to run where it did not. */
public final class Merging {
    /** These make the value poison where they do not hold. */
    private static final Set<String> POISON_ATTACHMENTS = Set.of("range", "nonnull", "align");

    /** These hold at the place of the instruction, whoever uses its value. */
    private static final Set<String> PLACE_ATTACHMENTS = Set.of(
            "noundef", "dereferenceable", "dereferenceable_or_null", "invariant.load", "prof", "invariant.group");

    /** These say nothing of what the instruction does. */
    private static final Set<String> NEUTRAL_ATTACHMENTS = Set.of("dbg", "annotation", "DIAssignID");

    private static final List<AttributeKind> UNDEFINED_UNLESS_TRUE =
            List.of(AttributeKind.NOUNDEF, AttributeKind.DEREFERENCEABLE, AttributeKind.DEREFERENCEABLE_OR_NULL);

    private static final List<AttributeKind> POISON_UNLESS_TRUE =
            List.of(AttributeKind.NONNULL, AttributeKind.RANGE, AttributeKind.ALIGN, AttributeKind.NOFPCLASS);

    /** Scopes are searched this far for a common one. */
    private static final int MAX_SCOPES = 64;

    private record Frame(MetadataNode scope, @Nullable MetadataNode inlinedAt) {}

    private Merging() {}

    /** Prepares an instruction that stays where it is to take over the uses of one that it dominates. */
    public static void absorb(IrInstruction kept, IrInstruction gone, BodyEditor editor) {
        intersect(kept, gone, false, editor);
    }

    /** Prepares an instruction to run in place of both itself and another, as after hoisting or sinking the two. */
    public static void combine(IrInstruction kept, IrInstruction gone, BodyEditor editor) {
        intersect(kept, gone, true, editor);
        MetadataNode first = kept.debugLocation().orElse(null);
        MetadataNode second = gone.debugLocation().orElse(null);
        if (first == null || second == null) {
            dropLocation(kept, editor);
        } else if (!first.equals(second)) {
            editor.setDebugLocation(kept, commonLocation(first, second, editor.metadata()));
        }
    }

    /** Prepares an instruction to run where it did not: drops what would be undefined there, and its location. */
    public static void speculate(IrInstruction instruction, BodyEditor editor) {
        for (Attachment attachment : instruction.attachments()) {
            if (!POISON_ATTACHMENTS.contains(attachment.kind()) && !NEUTRAL_ATTACHMENTS.contains(attachment.kind())) {
                editor.setAttachment(instruction, attachment.kind(), null);
            }
        }
        if (instruction instanceof CallSite call && !call.attributes().isEmpty()) {
            AttributeList list = call.attributes();
            list = list.withResult(without(list.result(), UNDEFINED_UNLESS_TRUE));
            for (int i = list.parameterLimit() - 1; i >= 0; i--) {
                list = list.withParameter(i, without(list.parameter(i), UNDEFINED_UNLESS_TRUE));
            }
            editor.setAttributes(call, list);
        }
        dropLocation(instruction, editor);
    }

    /** Removes the location of an instruction that leaves its block. A call keeps a scope, which inlining needs. */
    public static void dropLocation(IrInstruction instruction, BodyEditor editor) {
        if (instruction.debugLocation().isPresent()) {
            MetadataNode scope = instruction instanceof CallSite
                    ? instruction.function().subprogram().orElse(null)
                    : null;
            editor.setDebugLocation(
                    instruction,
                    scope == null || scope.kind() != NodeKind.DI_SUBPROGRAM
                            ? null
                            : editor.metadata().location(0, 0, scope));
        }
    }

    private static void intersect(IrInstruction kept, IrInstruction gone, boolean moves, BodyEditor editor) {
        boolean isSameKind = kept.opcode() == gone.opcode();
        if (!isSameKind && gone instanceof LoadInst) {
            // The load read this very value from memory, poison or not.
            return;
        }
        int flags = kept.flagMask() & ((isSameKind ? gone.flagMask() : 0) | Instructions.ESSENTIAL_FLAGS);
        if (flags != kept.flagMask()) {
            editor.setFlagMask(kept, flags);
        }
        boolean isDefined = !moves && kept.attachment(AttachmentKind.NOUNDEF).isPresent();
        for (Attachment attachment : kept.attachments()) {
            String kind = attachment.kind();
            boolean stays = NEUTRAL_ATTACHMENTS.contains(kind)
                    || (!moves && PLACE_ATTACHMENTS.contains(kind))
                    || (isDefined && POISON_ATTACHMENTS.contains(kind))
                    || attachment.node().equals(gone.attachment(kind).orElse(null));
            if (!stays) {
                editor.setAttachment(kept, kind, null);
            }
        }
        if (kept instanceof CallSite call
                && gone instanceof CallSite other
                && !call.attributes().result().equals(other.attributes().result())) {
            AttributeList list = call.attributes();
            editor.setAttributes(call, list.withResult(without(list.result(), POISON_UNLESS_TRUE)));
        }
    }

    private static AttributeSet without(AttributeSet set, List<AttributeKind> kinds) {
        AttributeSet rest = set;
        for (AttributeKind kind : kinds) {
            rest = rest.without(kind);
        }
        return rest;
    }

    /** Returns a location in the innermost scope around both, with their line if they share it. */
    private static MetadataNode commonLocation(MetadataNode first, MetadataNode second, MetadataFactory metadata) {
        List<Frame> ofFirst = frames(first);
        List<Frame> ofSecond = frames(second);
        for (Frame frame : ofFirst) {
            if (ofSecond.contains(frame)) {
                boolean sharesLine =
                        ofFirst.get(0).equals(ofSecond.get(0)) && first.number("line") == second.number("line");
                return metadata.node(NodeKind.DI_LOCATION)
                        .set("line", sharesLine ? first.number("line") : 0)
                        .set("scope", frame.scope)
                        .set("inlinedAt", frame.inlinedAt)
                        .build();
            }
        }
        return first;
    }

    private static List<Frame> frames(MetadataNode location) {
        List<Frame> frames = new ArrayList<>();
        MetadataNode at = location;
        for (int depth = 0; depth < MAX_SCOPES && at != null && at.kind() == NodeKind.DI_LOCATION; depth++) {
            MetadataNode scope = at.node("scope").orElse(null);
            at = at.node("inlinedAt").orElse(null);
            while (scope != null && scope.kind().isLocalScope() && frames.size() < MAX_SCOPES) {
                frames.add(new Frame(scope, at));
                scope = scope.kind() == NodeKind.DI_SUBPROGRAM
                        ? null
                        : scope.node("scope").orElse(null);
            }
        }
        return frames;
    }
}
