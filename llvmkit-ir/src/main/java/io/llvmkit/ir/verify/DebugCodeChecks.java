package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.NodeKind.DI_ASSIGN_ID;
import static io.llvmkit.ir.spec.NodeKind.DI_EXPRESSION;
import static io.llvmkit.ir.spec.NodeKind.DI_GLOBAL_VARIABLE;
import static io.llvmkit.ir.spec.NodeKind.DI_GLOBAL_VARIABLE_EXPRESSION;
import static io.llvmkit.ir.spec.NodeKind.DI_LOCATION;
import static io.llvmkit.ir.spec.NodeKind.DI_SUBPROGRAM;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.Opcode;
import org.jspecify.annotations.Nullable;

/** How debug info is tied to functions and instructions: subprograms, locations and the ids of assignments. */
final class DebugCodeChecks extends NodeChecks {
    enum Warning implements DebugRule {
        DEBUG_ATTACHMENT,
        DEBUG_SUBPROGRAM_SHARED,
        DEBUG_LOCATION_SUBPROGRAM,
        DEBUG_KEY_INSTRUCTIONS,
        DEBUG_CALL_LOCATION,
        DEBUG_ASSIGN_INSTRUCTION,
        DEBUG_ASSIGN_USE
    }

    // How an assignment id is used. The first function that uses it stands above these bits.
    static final int BY_INSTRUCTION = 1;
    static final int BY_RECORD = 2;
    static final int AS_OPERAND = 4;
    private static final int IN_SEVERAL_FUNCTIONS = 8;
    private static final int USE_BITS = 4;

    private static final int NO_SCOPE = -1;

    private final NodeWalk walk;
    private final AttachmentTable attachments = module.attachments();
    private final NodeField atomGroup = NodeField.of(DI_LOCATION, "atomGroup");

    private @Nullable DebugChains chains;
    private int subprogram;
    private int lastLocation;
    private int lastStranger;

    // What the rules saw of the latest location, if it kept them.
    private int lastScope;
    private int lastCaller;
    private boolean lastWasAtom;

    DebugCodeChecks(Cursor cursor, NodeWalk walk) {
        super(cursor);
        this.walk = walk;
    }

    /** Checks one {@code !dbg} of a global. */
    void checkAttachment(GlobalData global, int node, boolean isRepeated) {
        Rule rule = Warning.DEBUG_ATTACHMENT;
        int place = global.ref();
        if (global instanceof VariableData) {
            if (expect(
                    isNode(node, DI_GLOBAL_VARIABLE_EXPRESSION),
                    rule,
                    place,
                    "'!dbg' of a variable must be a !DIGlobalVariableExpression",
                    node)) {
                checkVariable(node);
            }
        } else if (!(global instanceof FunctionData)) {
            report.here(rule, "an ifunc cannot have '!dbg'");
        } else if (global.isDeclaration()) {
            if (require(
                    !nodes.isDistinct(node), rule, place, "'!dbg' of a function's declaration cannot be 'distinct'")) {
                walk.visit(node, true);
            }
        } else if (require(!isRepeated, rule, place, "a function has only one '!dbg'")
                && expect(
                        isNode(node, DI_SUBPROGRAM), rule, place, "'!dbg' of a function must be a !DISubprogram", node)
                && require(
                        nodes.isDistinct(node), rule, place, "'!dbg' of a function's definition must be 'distinct'")) {
            int owner = learnt.exchangeLink(node, Ref.NONE, place);
            if (owner != Ref.NONE) {
                report.here(
                                Warning.DEBUG_SUBPROGRAM_SHARED,
                                "this function's subprogram already describes " + valueText(owner))
                        .noteAtValue(owner, "that function is here");
            }
            walk.visit(node, true);
        }
    }

    /** LLVM looks at the variable and the expression, and goes no further unless a compile unit lists them. */
    private void checkVariable(int node) {
        walk.visitAlone(node);
        for (int i = 0; i < 2; i++) {
            if (isNode(at(node, i), i == 0 ? DI_GLOBAL_VARIABLE : DI_EXPRESSION)) {
                walk.visitAlone(at(node, i));
            }
        }
    }

    void beginBody(Body body) {
        subprogram = subprogramOf(body.function());
        lastLocation = Ref.NONE;
        lastScope = NO_SCOPE;
        lastStranger = Ref.NONE;
    }

    /** Returns whether the function whose body is being checked has a subprogram. */
    boolean hasSubprogram() {
        return subprogram != Ref.NONE;
    }

    @Inline
    void checkInstruction(Body body, int slot) {
        int location = body.location(slot);
        if (location == Ref.NONE) {
            if (subprogram != Ref.NONE && Head.isCall(body.head(slot))) {
                checkCallWithoutLocation(body, slot);
            }
        } else if (location != lastLocation) {
            lastLocation = location;
            checkLocation(slot, location);
        }
    }

    private void checkLocation(int slot, int location) {
        if (!expect(
                isNode(location, DI_LOCATION),
                Warning.DEBUG_ATTACHMENT,
                Ref.instruction(slot),
                "'!dbg' of an instruction must be a !DILocation",
                location)) {
            return;
        }
        int scope = DebugChains.scopeOf(nodes, location);
        int caller = DebugChains.inlinedAt(nodes, location);
        boolean isAtom = has(location, atomGroup);
        // The rules look at nothing else, and neighbours mostly differ only in line and column.
        if (scope == lastScope && caller == lastCaller && (lastWasAtom || !isAtom)) {
            walk.markAsVisited(location);
            return;
        }
        walk.visitLocation(location, scope, caller);
        checkHost(scope, caller);
        if (isAtom) {
            checkAtom(scope);
        }
        lastScope = report.faultCount() == 0 ? scope : NO_SCOPE;
        lastCaller = caller;
        lastWasAtom = isAtom;
    }

    private void checkAtom(int scope) {
        int home = chains().subprogramOf(scope);
        if (home != Ref.NONE && !has(home, DebugChains.KEY_INSTRUCTIONS)) {
            report.here(
                            Warning.DEBUG_KEY_INSTRUCTIONS,
                            "the location has 'atomGroup', but its subprogram lacks 'keyInstructions: true'")
                    .noteAtValue(home, "the subprogram is here");
        }
    }

    /** Checks the locations in the node of a loop. */
    void checkLoop(int loop) {
        for (int i = 1, count = count(loop); i < count; i++) {
            int element = at(loop, i);
            if (isNode(element, DI_LOCATION)) {
                checkHost(
                        nodes.field(element, DebugChains.LOCATION_SCOPE), nodes.field(element, DebugChains.INLINED_AT));
            }
        }
    }

    private void checkHost(int scope, int caller) {
        int host = subprogram == Ref.NONE ? Ref.NONE : chains().hostOf(scope, caller);
        if (host != subprogram && host != Ref.NONE) {
            reportStranger(host);
        }
    }

    private void reportStranger(int host) {
        if (host != lastStranger) {
            lastStranger = host;
            report.here(
                            Warning.DEBUG_LOCATION_SUBPROGRAM,
                            "the location is in another subprogram than that of "
                                    + valueText(body().function().ref()))
                    .noteAtValue(host, "it is in this one; code that was inlined from there needs 'inlinedAt'");
        }
    }

    private void checkCallWithoutLocation(Body body, int call) {
        FunctionData callee = Calls.calledFunction(body, call);
        if (callee != null
                && !callee.isDeclaration()
                && subprogramOf(callee) != Ref.NONE
                && !facts.isInterposable(callee)) {
            report.here(
                    Warning.DEBUG_CALL_LOCATION,
                    "this call needs '!dbg', since " + valueText(callee.ref())
                            + " could be inlined here and both functions have debug info");
        }
    }

    void checkAssignment(Body body, int slot, int id) {
        int head = body.head(slot);
        Rule rule = Warning.DEBUG_ASSIGN_INSTRUCTION;
        if (!Head.is(head, Opcode.ALLOCA)
                && !Head.is(head, Opcode.STORE)
                && !(Head.is(head, Opcode.CALL) && facts.isReservedFunction(body.callee(slot)))) {
            report.here(
                    rule,
                    "'!DIAssignID' is for 'alloca', 'store' and calls of intrinsics, not for this " + opcodeText(slot));
        } else if (expect(
                isNode(id, DI_ASSIGN_ID),
                rule,
                Ref.instruction(slot),
                "'!DIAssignID' must be a node of that kind",
                id)) {
            useAssignment(id, BY_INSTRUCTION);
        }
    }

    /** Notes a use of an assignment id. Whichever use completes a conflict reports it, so their order does not matter. */
    void useAssignment(int id, int use) {
        int function = Ref.index(body().function().ref());
        int before;
        int after;
        do {
            before = learnt.links[Ref.index(id)];
            after = use
                    | (before == 0
                            ? function << USE_BITS
                            : before >>> USE_BITS == function ? before : before | IN_SEVERAL_FUNCTIONS);
        } while (after != before && learnt.exchangeLink(id, before, after) != before);
        if (completes(before, after, BY_INSTRUCTION | BY_RECORD | IN_SEVERAL_FUNCTIONS)) {
            report.here(
                    Warning.DEBUG_ASSIGN_USE,
                    "this !DIAssignID links an instruction and a '#dbg_assign' in different functions");
        } else if (completes(before, after, BY_INSTRUCTION | AS_OPERAND)) {
            report.here(
                    Warning.DEBUG_ASSIGN_USE,
                    "the !DIAssignID of an instruction can be an operand only of '#dbg_assign'");
        }
    }

    private static boolean completes(int before, int after, int uses) {
        return (after & uses) == uses && (before & uses) != uses;
    }

    private int subprogramOf(FunctionData function) {
        int node = attachments.find(function.attachments(), AttachmentKind.DBG);
        return isNode(node, DI_SUBPROGRAM) ? node : Ref.NONE;
    }

    private DebugChains chains() {
        if (chains == null) {
            chains = new DebugChains(cursor);
        }
        return chains;
    }
}
