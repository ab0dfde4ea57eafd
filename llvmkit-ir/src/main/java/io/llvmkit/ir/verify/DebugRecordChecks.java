package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.NodeKind.DI_ASSIGN_ID;
import static io.llvmkit.ir.spec.NodeKind.DI_EXPRESSION;
import static io.llvmkit.ir.spec.NodeKind.DI_LABEL;
import static io.llvmkit.ir.spec.NodeKind.DI_LOCAL_VARIABLE;
import static io.llvmkit.ir.spec.NodeKind.DI_LOCATION;

import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.DwarfOperations;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;

/** The rules of debug records, such as {@code #dbg_value}. */
final class DebugRecordChecks extends NodeChecks {
    enum Warning implements DebugRule {
        DEBUG_RECORD_OPERAND,
        DEBUG_RECORD_BEFORE_PHI,
        DEBUG_DECLARE_TYPE,
        DEBUG_RECORD_SUBPROGRAM,
        DEBUG_ARGUMENT_CONFLICT,
        DEBUG_ENTRY_VALUE
    }

    // The operands of a record. That of a label has only the label.
    private static final int VALUE = 0;
    private static final int VARIABLE = 1;
    private static final int EXPRESSION = 2;
    private static final int ASSIGN_ID = 3;
    private static final int ADDRESS = 4;
    private static final int ADDRESS_EXPRESSION = 5;

    private static final NodeField ARGUMENT_NUMBER = NodeField.of(DI_LOCAL_VARIABLE, "arg");
    private static final NodeField FLAGS = NodeField.of(DI_LOCAL_VARIABLE, "flags");
    private static final int ARTIFICIAL = DebugSchema.flag("Artificial");

    private final NodeWalk walk;
    private final DebugCodeChecks code;
    private final DebugChains chains = new DebugChains(cursor);
    private final DebugExpressionChecks expressions = new DebugExpressionChecks(cursor);

    /** The variable that describes each argument of the current function, by number. */
    private int[] arguments = {};

    private int highestArgument;

    DebugRecordChecks(Cursor cursor, NodeWalk walk, DebugCodeChecks code) {
        super(cursor);
        this.walk = walk;
        this.code = code;
    }

    void endBody() {
        Arrays.fill(arguments, 0, highestArgument, Ref.NONE);
        highestArgument = 0;
    }

    void check(Body body, int record) {
        int next = body.layout().nextEntry(record);
        if (next != Body.NONE && Head.is(body.head(next), Opcode.PHI)) {
            report.here(Warning.DEBUG_RECORD_BEFORE_PHI, "a debug record cannot stand before a 'phi'")
                    .note("move it below the last 'phi' of the block");
        }
        int location = body.location(record);
        boolean isLocated = isKind(location, DI_LOCATION, "the last operand");
        int scope = isLocated ? DebugChains.scopeOf(nodes, location) : Ref.NONE;
        int caller = isLocated ? DebugChains.inlinedAt(nodes, location) : Ref.NONE;
        if (isLocated) {
            walk.visitLocation(location, scope, caller);
        }
        DebugRecordKind kind = Head.recordKind(body.head(record));
        if (kind == DebugRecordKind.LABEL) {
            if (isKind(body.operand(record, 0), DI_LABEL, "the first operand") && isLocated) {
                checkSameSubprogram(body.operand(record, 0), scope);
            }
        } else if (checkOperands(body, record, kind) && isLocated) {
            int variable = body.operand(record, VARIABLE);
            if (checkSameSubprogram(variable, scope) && code.hasSubprogram() && caller == Ref.NONE) {
                checkArgument(variable);
            }
            if (!learnt.hasRole(body.operand(record, EXPRESSION), MetadataFacts.Role.PLAIN_EXPRESSION)) {
                checkExpression(body, record, variable);
            }
        }
    }

    private boolean checkOperands(Body body, int record, DebugRecordKind kind) {
        int value = body.operand(record, VALUE);
        if (!checkValue(body, value, true)) {
            return false;
        }
        if (kind == DebugRecordKind.DECLARE && Ref.isWrapped(value)) {
            int type = body.typeOf(Ref.unwrap(value));
            if (!types.isPointer(type) && !types.isInteger(type)) {
                report.here(
                        Warning.DEBUG_DECLARE_TYPE,
                        "'#dbg_declare' takes an address, as a pointer or an integer, not " + typeText(type));
            }
        }
        if (!visit(body.operand(record, VARIABLE), DI_LOCAL_VARIABLE, "the second operand")
                || !visit(body.operand(record, EXPRESSION), DI_EXPRESSION, "the third operand")) {
            return false;
        }
        if (kind != DebugRecordKind.ASSIGN) {
            return true;
        }
        if (!visit(body.operand(record, ASSIGN_ID), DI_ASSIGN_ID, "the fourth operand")) {
            return false;
        }
        code.useAssignment(body.operand(record, ASSIGN_ID), DebugCodeChecks.BY_RECORD);
        return checkValue(body, body.operand(record, ADDRESS), false)
                && visit(body.operand(record, ADDRESS_EXPRESSION), DI_EXPRESSION, "the sixth operand");
    }

    /** An empty node stands for a value that is gone. */
    private boolean checkValue(Body body, int value, boolean allowsList) {
        if (Ref.isWrapped(value) || (allowsList && Ref.kind(value) == Ref.ARGUMENT_LIST)) {
            walk.checkLocal(body, value);
            return true;
        }
        return expect(
                hasCount(value, 0),
                Warning.DEBUG_RECORD_OPERAND,
                Ref.instruction(cursor.slot),
                allowsList
                        ? "the first operand must be a value, a !DIArgList or '!{}'"
                        : "the address must be a value or '!{}'",
                value);
    }

    private boolean visit(int operand, NodeKind kind, String place) {
        boolean fits = isKind(operand, kind, place);
        if (fits) {
            walk.visit(operand, false);
        }
        return fits;
    }

    private boolean isKind(int operand, NodeKind kind, String place) {
        return isNode(operand, kind) || refuseKind(operand, kind, place);
    }

    private boolean refuseKind(int operand, NodeKind kind, String place) {
        report.here(
                Warning.DEBUG_RECORD_OPERAND, place + " must be a !" + kind.keyword() + ", not " + describe(operand));
        return false;
    }

    /** Returns whether a variable or label and the scope of a location are known to be in one subprogram. */
    private boolean checkSameSubprogram(int subject, int scope) {
        int declared = chains.homeOf(subject);
        int located = chains.subprogramOf(scope);
        if (declared == Ref.NONE || located == Ref.NONE) {
            return false;
        }
        if (declared != located) {
            report.here(
                            Warning.DEBUG_RECORD_SUBPROGRAM,
                            "the record's !" + kindOf(subject).keyword()
                                    + " and its location are in different subprograms")
                    .noteAtValue(declared, "the first is in this one")
                    .noteAtValue(located, "the location is in this one");
        }
        return declared == located;
    }

    private void checkArgument(int variable) {
        int number = number(variable, ARGUMENT_NUMBER);
        if (number == 0) {
            return;
        }
        if (number > arguments.length) {
            arguments = Arrays.copyOf(arguments, 2 * number);
        }
        highestArgument = Math.max(highestArgument, number);
        int other = arguments[number - 1];
        arguments[number - 1] = variable;
        if (other != Ref.NONE && other != variable) {
            report.here(
                            Warning.DEBUG_ARGUMENT_CONFLICT,
                            "two variables describe argument " + number + " of the function")
                    .noteAtValue(variable, "this record's variable")
                    .noteAtValue(other, "an earlier record's variable");
        }
    }

    private void checkExpression(Body body, int record, int variable) {
        int expression = body.operand(record, EXPRESSION);
        long[] elements = nodes.expressionElements(expression);
        if (elements.length == 0
                || !DwarfOperations.isValid(elements)
                || !DebugExpressionChecks.dependsOnUse(elements)) {
            learnt.addRole(expression, MetadataFacts.Role.PLAIN_EXPRESSION);
            return;
        }
        // The members of an anonymous union are artificial variables, whose fragments may overhang them.
        if ((number(variable, FLAGS) & ARTIFICIAL) == 0) {
            expressions.checkFragment(
                    Ref.instruction(record), elements, nodes.field(variable, DebugNodeChecks.LOCAL_TYPE));
        }
        if (DebugExpressionChecks.isEntryValue(elements)
                && !hasEntryValue(body, Ref.unwrap(body.operand(record, VALUE)))) {
            report.here(
                    Warning.DEBUG_ENTRY_VALUE,
                    "in IR, DW_OP_LLVM_entry_value applies only to a 'swiftasync' parameter");
        }
    }

    private boolean hasEntryValue(Body body, int value) {
        return constants.isUndefOrPoison(value) || Calls.isParameterWith(body, value, AttributeKind.SWIFTASYNC);
    }
}
