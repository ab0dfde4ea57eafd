package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.NodeKind.DI_DERIVED_TYPE;
import static io.llvmkit.ir.spec.NodeKind.DI_IMPORTED_ENTITY;
import static io.llvmkit.ir.spec.NodeKind.DI_LABEL;
import static io.llvmkit.ir.spec.NodeKind.DI_LEXICAL_BLOCK;
import static io.llvmkit.ir.spec.NodeKind.DI_LEXICAL_BLOCK_FILE;
import static io.llvmkit.ir.spec.NodeKind.DI_LOCAL_VARIABLE;
import static io.llvmkit.ir.spec.NodeKind.DI_LOCATION;
import static io.llvmkit.ir.spec.NodeKind.DI_SUBPROGRAM;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;

/** Follows the chains in debug info: of scopes, of inlined locations and of derived types. No link is followed twice. */
final class DebugChains extends NodeChecks {
    static final NodeField LOCATION_SCOPE = NodeField.of(DI_LOCATION, "scope");
    static final NodeField INLINED_AT = NodeField.of(DI_LOCATION, "inlinedAt");
    static final NodeField BLOCK_SCOPE = NodeField.of(DI_LEXICAL_BLOCK, "scope");
    static final NodeField BLOCK_FILE_SCOPE = NodeField.of(DI_LEXICAL_BLOCK_FILE, "scope");
    static final NodeField VARIABLE_SCOPE = NodeField.of(DI_LOCAL_VARIABLE, "scope");
    static final NodeField KEY_INSTRUCTIONS = NodeField.of(DI_SUBPROGRAM, "keyInstructions");
    private static final NodeField LABEL_SCOPE = NodeField.of(DI_LABEL, "scope");
    private static final NodeField IMPORT_SCOPE = NodeField.of(DI_IMPORTED_ENTITY, "scope");
    private static final NodeField BASE_TYPE = NodeField.of(DI_DERIVED_TYPE, "baseType");

    private static final int LOCATION_SCOPE_BIT = LOCATION_SCOPE.bit();
    private static final int INLINED_AT_BIT = INLINED_AT.bit();
    private static final long LOCAL_SCOPES = DebugSchema.sorts(LOCATION_SCOPE.targets());

    /** The end of a chain that goes round in a circle, or leads to the wrong kind of node. */
    private static final int BROKEN = -1;

    private final int[] ends = learnt.links;

    DebugChains(Cursor cursor) {
        super(cursor);
    }

    static int scopeOf(NodePool nodes, int location) {
        return nodes.fieldWithBit(location, LOCATION_SCOPE_BIT);
    }

    static int inlinedAt(NodePool nodes, int location) {
        return nodes.fieldWithBit(location, INLINED_AT_BIT);
    }

    /** Returns the subprogram around a local scope, or {@link Ref#NONE} if this is none or its chain is broken. */
    int subprogramOf(int scope) {
        return isNode(scope, DI_SUBPROGRAM) ? scope : isLocalScope(scope) ? knownEnd(scope) : Ref.NONE;
    }

    /** Returns the subprogram in whose source a local variable, a label or an import is. */
    int homeOf(int node) {
        NodeField scope = switch (kindOf(node)) {
            case DI_LOCAL_VARIABLE -> VARIABLE_SCOPE;
            case DI_LABEL -> LABEL_SCOPE;
            default -> IMPORT_SCOPE;
        };
        return subprogramOf(nodes.field(node, scope));
    }

    /** Returns the subprogram into which a location with this scope and caller has at last been inlined, or else its own. */
    int hostOf(int scope, int caller) {
        if (caller == Ref.NONE) {
            return subprogramOf(scope);
        }
        return isNode(caller, DI_LOCATION) ? knownEnd(caller) : Ref.NONE;
    }

    /** Returns the bits of a type, or of the nearest that it derives from and that has a size; 0 if none has. */
    long sizeOf(int type) {
        int sized = isType(type) ? end(type) : Ref.NONE;
        return sized == Ref.NONE ? 0 : ownSize(sized);
    }

    /** Does as {@link #end}, for a node that is not the last of its chain. */
    private int knownEnd(int node) {
        int known = ends[Ref.index(node)];
        return known > 0 ? known : end(node);
    }

    private int end(int start) {
        int node = start;
        int steps = 0;
        int landmark = Ref.NONE;
        int end;
        while (true) {
            int next = next(node);
            end = next == node || next == BROKEN ? next : node == landmark ? BROKEN : ends[Ref.index(node)];
            if (end != 0) {
                break;
            }
            // Brent's way to find a circle: the landmark moves up after 1, 2, 4... steps.
            landmark = Integer.bitCount(++steps) == 1 ? node : landmark;
            node = next;
        }
        for (node = start; steps > 0; steps--, node = next(node)) {
            ends[Ref.index(node)] = end;
        }
        return end == BROKEN ? Ref.NONE : end;
    }

    /** Returns the next node of a chain, the node itself if it is the last, or {@link #BROKEN}. */
    private int next(int node) {
        NodeKind kind = kindOf(node);
        int next;
        boolean fits;
        if (kind == DI_LOCATION) {
            int caller = inlinedAt(nodes, node);
            boolean isInlined = caller != Ref.NONE;
            next = isInlined ? caller : scopeOf(nodes, node);
            fits = isInlined ? isNode(next, DI_LOCATION) : isLocalScope(next);
        } else if (kind == DI_LEXICAL_BLOCK || kind == DI_LEXICAL_BLOCK_FILE) {
            next = nodes.field(node, kind == DI_LEXICAL_BLOCK ? BLOCK_SCOPE : BLOCK_FILE_SCOPE);
            fits = isLocalScope(next);
        } else if (kind == DI_DERIVED_TYPE && ownSize(node) == 0) {
            next = nodes.field(node, BASE_TYPE);
            fits = isType(next);
        } else {
            return node;
        }
        return fits && next != node ? next : BROKEN;
    }

    private long ownSize(int type) {
        NodeField field = DebugSchema.of(kindOf(type)).size;
        int size = field == null ? Ref.NONE : nodes.field(type, field);
        return isInteger(size) ? unsigned(size) : 0;
    }

    @Inline
    private boolean isLocalScope(int ref) {
        return Ref.isNode(ref) && (LOCAL_SCOPES >>> learnt.kinds[Ref.index(ref)] & 1) != 0;
    }

    private boolean isType(int ref) {
        return Ref.isNode(ref) && kindOf(ref).isType();
    }
}
