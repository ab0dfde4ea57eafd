package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.NodeKind.DI_COMPILE_UNIT;
import static io.llvmkit.ir.spec.NodeKind.DI_EXPRESSION;
import static io.llvmkit.ir.spec.NodeKind.DI_FILE;
import static io.llvmkit.ir.spec.NodeKind.DI_GLOBAL_VARIABLE;
import static io.llvmkit.ir.spec.NodeKind.DI_GLOBAL_VARIABLE_EXPRESSION;
import static io.llvmkit.ir.spec.NodeKind.DI_LEXICAL_BLOCK;
import static io.llvmkit.ir.spec.NodeKind.DI_LOCAL_VARIABLE;
import static io.llvmkit.ir.spec.NodeKind.DI_MACRO;
import static io.llvmkit.ir.spec.NodeKind.DI_MACRO_FILE;
import static io.llvmkit.ir.spec.NodeKind.DI_SUBPROGRAM;
import static io.llvmkit.ir.spec.NodeKind.DI_SUBROUTINE_TYPE;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.schema.DebugConstants;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;

/** Checks one debug node. Here are the rules between the fields of files, units, scopes, variables and macros. */
final class DebugNodeChecks extends NodeChecks {
    enum Warning implements DebugRule {
        DEBUG_CHECKSUM,
        DEBUG_NOT_DISTINCT,
        DEBUG_UNIT_FILE,
        DEBUG_UNIT_LIST,
        DEBUG_POSITION,
        DEBUG_SUBPROGRAM_DEFINITION,
        DEBUG_SUBPROGRAM_DECLARATION,
        DEBUG_RETAINED_NODE,
        DEBUG_SCOPE_IS_DECLARATION,
        DEBUG_VARIABLE_TYPE,
        DEBUG_MACRO_TYPE
    }

    static final NodeField LOCAL_TYPE = NodeField.of(DI_LOCAL_VARIABLE, "type");
    private static final NodeField FILE_NAME = NodeField.of(DI_FILE, "filename");
    private static final NodeField CHECKSUM_KIND = NodeField.of(DI_FILE, "checksumkind");
    private static final NodeField CHECKSUM = NodeField.of(DI_FILE, "checksum");
    private static final NodeField FILE = NodeField.of(DI_SUBPROGRAM, "file");
    private static final NodeField LINE = NodeField.of(DI_SUBPROGRAM, "line");
    private static final NodeField FLAGS = NodeField.of(DI_SUBPROGRAM, "flags");
    private static final NodeField SUBPROGRAM_FLAGS = NodeField.of(DI_SUBPROGRAM, "spFlags");
    private static final NodeField UNIT = NodeField.of(DI_SUBPROGRAM, "unit");
    private static final NodeField DECLARATION = NodeField.of(DI_SUBPROGRAM, "declaration");
    private static final NodeField RETAINED_NODES = NodeField.of(DI_SUBPROGRAM, "retainedNodes");
    private static final NodeField BLOCK_LINE = NodeField.of(DI_LEXICAL_BLOCK, "line");
    private static final NodeField BLOCK_COLUMN = NodeField.of(DI_LEXICAL_BLOCK, "column");
    private static final NodeField GLOBAL_TYPE = NodeField.of(DI_GLOBAL_VARIABLE, "type");
    private static final NodeField GLOBAL_IS_DEFINITION = NodeField.of(DI_GLOBAL_VARIABLE, "isDefinition");
    private static final NodeField VARIABLE = NodeField.of(DI_GLOBAL_VARIABLE_EXPRESSION, "var");
    private static final NodeField EXPRESSION = NodeField.of(DI_GLOBAL_VARIABLE_EXPRESSION, "expr");
    private static final NodeField MACRO_TYPE = NodeField.of(DI_MACRO, "type");
    private static final NodeField MACRO_FILE_TYPE = NodeField.of(DI_MACRO_FILE, "type");

    private static final int DEFINITION = DebugConstants.SUBPROGRAM_FLAG.number("DISPFlagDefinition");
    private static final int ALL_CALLS_DESCRIBED = DebugSchema.flag("AllCallsDescribed");
    private static final int DEFINE = DebugConstants.MACINFO.number("DW_MACINFO_define");
    private static final int UNDEFINE = DebugConstants.MACINFO.number("DW_MACINFO_undef");

    /** The hexadecimal digits of MD5, SHA-1 and SHA-256, by kind of checksum. */
    private static final int[] CHECKSUM_DIGITS = {0, 32, 40, 64};

    private final DebugFieldChecks fields = new DebugFieldChecks(cursor);
    private final DebugTypeChecks typeNodes = new DebugTypeChecks(cursor);
    private final DebugExpressionChecks expressions = new DebugExpressionChecks(cursor);
    private final DebugChains chains = new DebugChains(cursor);

    DebugNodeChecks(Cursor cursor) {
        super(cursor);
    }

    @Inline
    void check(int node, NodeKind kind) {
        if (kind == DI_EXPRESSION) {
            expressions.check(node);
        } else if (fields.check(node, kind)) {
            checkBetweenFields(node, kind);
        }
    }

    private void checkBetweenFields(int node, NodeKind kind) {
        switch (kind) {
            case DI_LOCATION -> checkLocalScope(node, DebugChains.LOCATION_SCOPE);
            case DI_LEXICAL_BLOCK_FILE -> checkLocalScope(node, DebugChains.BLOCK_FILE_SCOPE);
            case DI_LEXICAL_BLOCK -> {
                checkLocalScope(node, DebugChains.BLOCK_SCOPE);
                require(
                        has(node, BLOCK_LINE) || !has(node, BLOCK_COLUMN),
                        Warning.DEBUG_POSITION,
                        node,
                        "a block that has a column needs a line");
            }
            case DI_SUBPROGRAM -> checkSubprogram(node);
            case DI_FILE -> checkFile(node);
            case DI_COMPILE_UNIT -> checkUnit(node);
            case DI_ASSIGN_ID -> checkDistinct(node);
            case DI_LOCAL_VARIABLE ->
                require(
                        !isNode(nodes.field(node, LOCAL_TYPE), DI_SUBROUTINE_TYPE),
                        Warning.DEBUG_VARIABLE_TYPE,
                        node,
                        "a local variable can point to a function, but its type cannot be a !DISubroutineType");
            case DI_GLOBAL_VARIABLE ->
                require(
                        has(node, GLOBAL_TYPE) || number(node, GLOBAL_IS_DEFINITION) == 0,
                        Warning.DEBUG_VARIABLE_TYPE,
                        node,
                        "the definition of a global variable needs 'type'");
            case DI_GLOBAL_VARIABLE_EXPRESSION -> checkGlobalExpression(node);
            case DI_MACRO ->
                require(
                        number(node, MACRO_TYPE) == DEFINE || number(node, MACRO_TYPE) == UNDEFINE,
                        Warning.DEBUG_MACRO_TYPE,
                        node,
                        "'type' of a !DIMacro must be DW_MACINFO_define or DW_MACINFO_undef");
            case DI_MACRO_FILE ->
                require(
                        !has(node, MACRO_FILE_TYPE),
                        Warning.DEBUG_MACRO_TYPE,
                        node,
                        "'type' of a !DIMacroFile must be DW_MACINFO_start_file");
            default -> typeNodes.check(node, kind);
        }
    }

    private void checkLocalScope(int node, NodeField field) {
        int scope = nodes.field(node, field);
        if (isNode(scope, DI_SUBPROGRAM) && !isDefinition(scope)) {
            report.atValue(
                            Warning.DEBUG_SCOPE_IS_DECLARATION,
                            node,
                            "the scope of " + describe(node) + " cannot be a subprogram that is only declared")
                    .noteAtValue(scope, "this one lacks DISPFlagDefinition");
        }
    }

    private void checkSubprogram(int node) {
        require(
                has(node, FILE) || !has(node, LINE),
                Warning.DEBUG_POSITION,
                node,
                "a subprogram that has a line needs a file");
        int flags = number(node, FLAGS);
        typeNodes.checkFlags(node, flags);
        if (isDefinition(node)) {
            checkDistinct(node);
            require(
                    has(node, UNIT),
                    Warning.DEBUG_SUBPROGRAM_DEFINITION,
                    node,
                    "the definition of a subprogram needs 'unit'");
            require(
                    !has(node, DECLARATION) || !isDefinition(nodes.field(node, DECLARATION)),
                    Warning.DEBUG_SUBPROGRAM_DEFINITION,
                    node,
                    "'declaration' leads to a subprogram that is a definition");
        } else {
            Rule rule = Warning.DEBUG_SUBPROGRAM_DECLARATION;
            require(!has(node, UNIT), rule, node, "a subprogram without DISPFlagDefinition cannot have 'unit'");
            require(
                    !has(node, DECLARATION),
                    rule,
                    node,
                    "a subprogram without DISPFlagDefinition cannot have 'declaration'");
            require(
                    (flags & ALL_CALLS_DESCRIBED) == 0,
                    rule,
                    node,
                    "a subprogram without DISPFlagDefinition cannot have DIFlagAllCallsDescribed");
        }
        int retained = nodes.field(node, RETAINED_NODES);
        for (int i = 0; retained != Ref.NONE && i < nodes.elementCount(retained); i++) {
            int local = nodes.element(retained, i);
            if (chains.homeOf(local) != node) {
                report.atValue(
                                Warning.DEBUG_RETAINED_NODE,
                                node,
                                "element " + (i + 1) + " of 'retainedNodes' has a scope outside this subprogram")
                        .noteAtValue(local, "that is this node");
                return;
            }
        }
    }

    private boolean isDefinition(int subprogram) {
        return (number(subprogram, SUBPROGRAM_FLAGS) & DEFINITION) != 0;
    }

    private void checkDistinct(int node) {
        if (!nodes.isDistinct(node)) {
            report.atValue(
                    Warning.DEBUG_NOT_DISTINCT, node, "this !" + kindOf(node).keyword() + " must be 'distinct'");
        }
    }

    private void checkFile(int node) {
        int kind = number(node, CHECKSUM_KIND);
        if (kind == 0) {
            return;
        }
        int checksum = Ref.index(nodes.field(node, CHECKSUM));
        int length = strings.length(checksum);
        if (length != CHECKSUM_DIGITS[kind]) {
            report.atValue(
                    Warning.DEBUG_CHECKSUM,
                    node,
                    "a " + DebugConstants.CHECKSUM_KIND.nameOf(kind) + " checksum has " + CHECKSUM_DIGITS[kind]
                            + " digits, not " + length);
            return;
        }
        for (int i = 0; i < length; i++) {
            if (Character.digit(strings.byteAt(checksum, i), 16) < 0) {
                report.atValue(
                        Warning.DEBUG_CHECKSUM,
                        node,
                        "character " + (i + 1) + " of the checksum is no hexadecimal digit");
                return;
            }
        }
    }

    private void checkUnit(int node) {
        learnt.addUnit(node);
        checkDistinct(node);
        require(
                has(nodes.field(node, NodeField.of(DI_COMPILE_UNIT, "file")), FILE_NAME),
                Warning.DEBUG_UNIT_FILE,
                node,
                "the file of a compile unit needs a name");
        int enums = nodes.field(node, NodeField.of(DI_COMPILE_UNIT, "enums"));
        for (int i = 0; enums != Ref.NONE && i < count(enums); i++) {
            if (!typeNodes.isEnumeration(at(enums, i))) {
                report.atValue(
                        Warning.DEBUG_UNIT_LIST,
                        node,
                        "element " + (i + 1) + " of 'enums' is no DW_TAG_enumeration_type");
            }
        }
        int retained = nodes.field(node, NodeField.of(DI_COMPILE_UNIT, "retainedTypes"));
        for (int i = 0; retained != Ref.NONE && i < count(retained); i++) {
            if (isNode(at(retained, i), DI_SUBPROGRAM) && isDefinition(at(retained, i))) {
                report.atValue(
                        Warning.DEBUG_UNIT_LIST,
                        node,
                        "element " + (i + 1) + " of 'retainedTypes' defines a subprogram, but may only declare one");
            }
        }
    }

    private void checkGlobalExpression(int node) {
        if (has(node, EXPRESSION)) {
            long[] elements = nodes.expressionElements(nodes.field(node, EXPRESSION));
            expressions.checkFragment(node, elements, nodes.field(nodes.field(node, VARIABLE), GLOBAL_TYPE));
        }
    }
}
