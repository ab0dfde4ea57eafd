package io.llvmkit.ir.internal.schema;

import static io.llvmkit.ir.spec.NodeKind.DI_DERIVED_TYPE;
import static io.llvmkit.ir.spec.NodeKind.DI_FILE;
import static io.llvmkit.ir.spec.NodeKind.DI_FIXED_POINT_TYPE;
import static io.llvmkit.ir.spec.NodeKind.DI_SUBPROGRAM;

/** The few rules of debug nodes in which one field depends on another. All work on stored forms, by field index. */
final class NodeQuirks {
    private static final int POINTER_AUTHENTICATION_TAG = 0x4300;
    private static final int RATIONAL = 2;
    private static final int VIRTUALITY_FLAGS = 3;

    private static final int TAG = NodeField.of(DI_DERIVED_TYPE, "tag").index();
    private static final int ALIGN = NodeField.of(DI_DERIVED_TYPE, "align").index();
    private static final int FIRST_AUTHENTICATION =
            NodeField.of(DI_DERIVED_TYPE, "ptrAuthKey").index();
    private static final int[] AUTHENTICATION_WIDTHS = {4, 1, 16, 1, 1};
    private static final NodeField SP_FLAGS = NodeField.of(DI_SUBPROGRAM, "spFlags");

    private NodeQuirks() {}

    /** Older text spells a subprogram's flags as separate fields, which count only where {@code spFlags} is missing. */
    static void foldSubprogramFlags(int[] stored, int given) {
        if ((given & SP_FLAGS.bit()) == 0) {
            stored[SP_FLAGS.index()] = alias(stored, "virtuality")
                    | alias(stored, "isLocal") << 2
                    | alias(stored, "isDefinition") << 3
                    | alias(stored, "isOptimized") << 4;
        }
    }

    private static int alias(int[] stored, String name) {
        NodeField field = NodeField.of(DI_SUBPROGRAM, name);
        return (int) field.decode(stored[field.index()]);
    }

    /**
     * LLVM keeps a derived type's alignment and its pointer authentication in one word. A key other than 0 decides which
     * is written there, and the tag decides which is read.
     */
    static void settlePointerAuthentication(int[] stored) {
        int word = stored[ALIGN];
        if (stored[FIRST_AUTHENTICATION] != 0) {
            word = 0;
            for (int i = AUTHENTICATION_WIDTHS.length - 1; i >= 0; i--) {
                word = word << AUTHENTICATION_WIDTHS[i] | stored[FIRST_AUTHENTICATION + i];
            }
        }
        boolean authenticated = stored[TAG] == POINTER_AUTHENTICATION_TAG;
        stored[ALIGN] = authenticated ? 0 : word;
        for (int i = 0, rest = authenticated ? word : 0; i < AUTHENTICATION_WIDTHS.length; i++) {
            stored[FIRST_AUTHENTICATION + i] = rest & ((1 << AUTHENTICATION_WIDTHS[i]) - 1);
            rest >>>= AUTHENTICATION_WIDTHS[i];
        }
    }

    static boolean isPrinted(NodeField field, int[] stored) {
        boolean present = stored[field.index()] != 0;
        return switch (field.printRule()) {
            case UNLESS_DEFAULT -> present;
            case ALWAYS -> true;
            case NEVER -> false;
            case WITH_CHECKSUM_KIND ->
                stored[NodeField.of(DI_FILE, "checksumkind").index()] != 0;
            case IF_VIRTUAL -> present || (stored[SP_FLAGS.index()] & VIRTUALITY_FLAGS) != 0;
            case IF_AUTHENTICATED -> stored[TAG] == POINTER_AUTHENTICATION_TAG;
            case IF_RATIONAL -> isRational(stored);
            case UNLESS_RATIONAL -> present && !isRational(stored);
        };
    }

    private static boolean isRational(int[] stored) {
        return stored[NodeField.of(DI_FIXED_POINT_TYPE, "kind").index()] == RATIONAL;
    }
}
