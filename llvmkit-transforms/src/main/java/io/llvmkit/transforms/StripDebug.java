package io.llvmkit.transforms;

import io.llvmkit.ir.DebugRecord;
import io.llvmkit.ir.GlobalObject;
import io.llvmkit.ir.GlobalValue;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Metadata;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.NodeKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Removes debug records, locations, subprograms and compile units, and the locations in loop metadata. Module flags stay. */
final class StripDebug {
    /** Loop properties nest a few levels deep. Deeper nodes, as in a cycle, are kept as they are. */
    private static final int MAX_PROPERTY_DEPTH = 32;

    private static final List<String> DEBUG_ATTACHMENTS = List.of("heapallocsite", "DIAssignID");

    private final ModuleEditor module;
    private final Map<MetadataNode, Optional<MetadataNode>> stripped = new HashMap<>();

    private StripDebug(ModuleEditor module) {
        this.module = module;
    }

    /** Returns the pass {@code strip-debug}. */
    static Transform pass() {
        return Pass.rewriteModule("strip-debug", StripDebug::run).required();
    }

    static void run(ModuleEditor module) {
        for (String name : module.namedMetadataNames()) {
            if (name.startsWith("llvm.dbg.") || name.equals("llvm.gcov")) {
                module.eraseNamedMetadata(name);
            }
        }
        var pass = new StripDebug(module);
        for (GlobalValue global : module.globals()) {
            if (global instanceof GlobalObject object
                    && object.attachment(AttachmentKind.DBG).isPresent()) {
                module.setAttachment(object, AttachmentKind.DBG, null);
            }
            if (global instanceof IrFunction function && !function.isDeclaration()) {
                function.instructions().forEach(pass::strip);
            }
        }
    }

    private void strip(IrInstruction instruction) {
        for (DebugRecord record : instruction.debugRecords()) {
            module.erase(record);
        }
        if (instruction.debugLocation().isPresent()) {
            module.setDebugLocation(instruction, null);
        }
        for (String kind : DEBUG_ATTACHMENTS) {
            if (instruction.attachment(kind).isPresent()) {
                module.setAttachment(instruction, kind, null);
            }
        }
        MetadataNode loop = instruction.attachment("llvm.loop").orElse(null);
        if (loop != null && !withoutLocations(loop, 0).equals(Optional.of(loop))) {
            module.setAttachment(
                    instruction, "llvm.loop", withoutLocations(loop, 0).orElse(null));
        }
    }

    /** Returns a loop's node or one of its properties without locations, or nothing if it held no more than those. */
    private Optional<MetadataNode> withoutLocations(MetadataNode node, int depth) {
        if (node.kind() != NodeKind.TUPLE || depth > MAX_PROPERTY_DEPTH) {
            return node.kind() == NodeKind.DI_LOCATION ? Optional.empty() : Optional.of(node);
        }
        Optional<MetadataNode> known = stripped.get(node);
        if (known == null) {
            known = rebuild(node, depth);
            stripped.put(node, known);
        }
        return known;
    }

    private Optional<MetadataNode> rebuild(MetadataNode tuple, int depth) {
        boolean refersToItself = tuple.elementCount() > 0 && tuple.equals(tuple.element(0));
        List<@Nullable Metadata> elements = tuple.elements().subList(refersToItself ? 1 : 0, tuple.elementCount());
        List<@Nullable Metadata> kept = new ArrayList<>();
        for (Metadata element : elements) {
            if (element instanceof MetadataNode inner) {
                withoutLocations(inner, depth + 1).ifPresent(kept::add);
            } else {
                kept.add(element);
            }
        }
        if (kept.equals(elements)) {
            return Optional.of(tuple);
        }
        if (kept.isEmpty()) {
            return Optional.empty();
        }
        if (refersToItself) {
            return Optional.of(module.metadata().selfReferringTuple(kept.toArray(new Metadata[0])));
        }
        return Optional.of(
                tuple.isDistinct()
                        ? module.metadata().distinctTuple(kept)
                        : module.metadata().tuple(kept));
    }
}
