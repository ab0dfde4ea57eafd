package io.llvmkit.ir.internal.print;

import static io.llvmkit.ir.internal.print.Token.COMMA;
import static io.llvmkit.ir.internal.print.Token.NOTHING;
import static io.llvmkit.ir.internal.print.Token.SPACE;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.intrinsic.ArgumentLabel;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.BundleTag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.TailCallKind;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes what follows the head of a {@code call}, {@code invoke} or {@code callbr}. */
final class CallPrinter {
    private static final String RELOCATE = "llvm.experimental.gc.relocate";
    private static final Token OPENING = Token.of("(");
    private static final Token NO_ARGUMENTS = Token.of("()");
    private static final Token CLOSING = Token.of(")");
    private static final Token NORMAL_TARGET = Token.of("\n          to ");
    private static final Token UNWIND_TARGET = Token.of(" unwind ");

    private final ValuePrinter values;
    private final TextBuffer out;
    private final ModuleStore module;
    private final AttributeTable attributes;
    private final boolean[] plainCallees;

    /** Whether the call that is being written is a relocation, and still lacks its comment. */
    private boolean owesComment;

    CallPrinter(ValuePrinter values) {
        this.values = values;
        out = values.out;
        module = values.module;
        attributes = module.attributes();
        plainCallees = values.spellings.plainCallees;
    }

    /** Returns whether a function's name is of those that LLVM keeps for intrinsics. */
    static boolean hasIntrinsicName(ModuleStore module, FunctionData function) {
        return module.strings().startsWith(function.name(), "llvm.");
    }

    /** Returns the function with an intrinsic's name that a slot goes to, if it is a direct {@code call} of the right type. */
    static @Nullable FunctionData intrinsicCallee(Body body, int slot) {
        FunctionData callee = Head.is(body.head(slot), Opcode.CALL)
                ? body.module().globals().asFunction(InstructionPrinter.operand(body, slot, 0))
                : null;
        return callee != null && callee.valueType == body.detail(slot) && hasIntrinsicName(body.module(), callee)
                ? callee
                : null;
    }

    void print(Body body, int call) {
        int head = body.head(call);
        int list = body.attributes(call);
        int callee = InstructionPrinter.operand(body, call, 0);
        Intrinsic labelled = isPlain(callee) ? null : examine(body, call, callee);
        values.attributes.print(attributes.resultSet(list), AttributePrinter.Form.RESULT);
        int calleeType = values.typeOf(callee);
        if ((calleeType != TypeTable.PTR || values.spellings.statesCodeAddressSpace) && !Head.is(head, Opcode.CALLBR)) {
            values.types
                    .addressSpace(NOTHING, module.types().addressSpace(calleeType))
                    .put(' ');
        }
        int type = body.detail(call);
        values.types.print(NOTHING, type != TypeTable.NONE && module.types().isVarArgs(type) ? type : body.type(call));
        values.value(SPACE, callee);
        int next = 1 + arguments(body, call, list, labelled);
        Token closing = next > 1 ? CLOSING : NO_ARGUMENTS;
        if (Head.tailKind(head) == TailCallKind.MUST_TAIL && forwardsArguments(body, head)) {
            out.put(next <= 1 ? "(..." : ", ...");
            closing = CLOSING;
        }
        values.attributes.group(closing, attributes.functionSet(list));
        if (body.bundles(call) != 0) {
            next = bundles(body, call, next);
        }
        if (!Head.is(head, Opcode.CALL)) {
            targets(body, call, next);
        }
    }

    /** Writes the comment, if any, that ends the line of the instruction that was printed last. */
    void trailingComment(Body body, int slot) {
        if (owesComment) {
            relocationComment(body, slot);
        }
    }

    private boolean isPlain(int callee) {
        int index = Ref.index(callee);
        return Ref.kind(callee) != Ref.GLOBAL || (index < plainCallees.length && plainCallees[index]);
    }

    /** Finds out which comments a call of a global gets. Returns its intrinsic if that has labels for arguments. */
    private @Nullable Intrinsic examine(Body body, int call, int callee) {
        FunctionData function = module.globals().asFunction(callee);
        Intrinsic intrinsic =
                function == null ? null : function.intrinsic(module.strings()).orElse(null);
        if (intrinsic != null
                && (intrinsic.hasArgumentLabels() || intrinsic.name().equals(RELOCATE))) {
            boolean fits = intrinsicCallee(body, call) != null;
            owesComment = fits && intrinsic.name().equals(RELOCATE);
            return fits && intrinsic.hasArgumentLabels() ? intrinsic : null;
        }
        if (Ref.index(callee) < plainCallees.length) {
            plainCallees[Ref.index(callee)] = true;
        }
        return null;
    }

    @NotInlined
    private boolean forwardsArguments(Body body, int head) {
        return Head.is(head, Opcode.CALL) && module.types().isVarArgs(body.function().valueType);
    }

    /** Writes the opening parenthesis too, if there are any arguments. Returns how many there are. */
    private int arguments(Body body, int call, int list, @Nullable Intrinsic labelled) {
        int count = Math.min(body.argumentCount(call), body.operandCount(call) - 1);
        Token separator = OPENING;
        for (int i = 0; i < count; i++) {
            int argument = body.argument(call, i);
            int set = attributes.parameterSet(list, i);
            if (labelled != null && Ref.isConstant(argument)) {
                out.put(separator);
                separator = NOTHING;
                argumentLabel(labelled.argumentLabel(i), argument);
            }
            if (set == AttributeTable.EMPTY && argument != Ref.NONE && !Ref.isNode(argument)) {
                values.typed(separator, argument);
            } else {
                argument(separator, body, call, argument, set);
            }
            separator = COMMA;
        }
        return count;
    }

    private void argument(Token lead, Body body, int call, int argument, int set) {
        values.parameter(lead, values.typeOf(argument), set);
        if (Ref.isNode(argument) && intrinsicCallee(body, call) != null) {
            values.metadata(SPACE, argument);
        } else {
            values.value(SPACE, argument);
        }
    }

    private void argumentLabel(Optional<ArgumentLabel> label, int constant) {
        ConstantPool constants = module.constants();
        if (label.isPresent()) {
            String comment = constants.is(constant, ConstantKind.INTEGER)
                    ? label.get().comment(constants.unsignedValue(constant))
                    : label.get().comment();
            out.put(comment.isEmpty() ? "" : "/* " + comment + " */ ");
        }
    }

    /** Returns the index of the operand after those of the bundles. */
    private int bundles(Body body, int call, int first) {
        RecordPool lists = module.lists();
        int list = body.bundles(call);
        int next = first;
        for (int i = 0; i < lists.length(list); i += 2) {
            values.spellings.quoted(out.put(i == 0 ? " [ " : ", "), lists.word(list, i));
            int end = Math.min(next + lists.word(list, i + 1), body.operandCount(call));
            out.put('(');
            values.typedOperands(NOTHING, body, call, next, end).put(')');
            next = end;
        }
        out.put(" ]");
        return next;
    }

    private void targets(Body body, int call, int first) {
        out.put(NORMAL_TARGET);
        values.typed(NOTHING, InstructionPrinter.operand(body, call, first));
        if (Head.is(body.head(call), Opcode.INVOKE)) {
            out.put(UNWIND_TARGET);
            values.typed(NOTHING, InstructionPrinter.operand(body, call, first + 1));
        } else {
            out.put(" [");
            values.typedOperands(NOTHING, body, call, first + 1, body.operandCount(call))
                    .put(']');
        }
    }

    private void relocationComment(Body body, int call) {
        owesComment = false;
        out.put(" ; (");
        relocated(body, call, 2).comma();
        relocated(body, call, 3).put(')');
    }

    /** Writes the pointer that an operand of a relocation picks from among those that its statepoint keeps alive. */
    private TextBuffer relocated(Body body, int relocation, int indexOperand) {
        ConstantPool constants = module.constants();
        int token = InstructionPrinter.operand(body, relocation, 1);
        if (constants.isUndefOrPoison(token) || constants.is(token, ConstantKind.ZERO)) {
            return out.put("undef");
        }
        int statepoint = statepoint(body, token);
        int index = InstructionPrinter.operand(body, relocation, indexOperand);
        if (statepoint == Body.NONE || !constants.is(index, ConstantKind.INTEGER)) {
            return out.put(ValuePrinter.MISSING);
        }
        int position = firstLiveOperand(body, statepoint) + (int) constants.longValue(index);
        return values.value(NOTHING, InstructionPrinter.operand(body, statepoint, position));
    }

    /** Returns the call that made a token; for a landing pad, that is the one that unwinds to it. */
    private int statepoint(Body body, int token) {
        int slot = Ref.kind(token) == Ref.INSTRUCTION ? Ref.index(token) : Body.NONE;
        if (body.isOpcode(token, Opcode.LANDINGPAD) && body.layout().blockOf(slot) != Body.NONE) {
            int edge = values.locals().lastEdgeInto(body.layout().blockOf(slot));
            slot = edge == LocalNumbering.NO_EDGE
                    ? Body.NONE
                    : body.layout().terminator(values.locals().source(edge));
        }
        return slot != Body.NONE && Head.isCall(body.head(slot)) ? slot : Body.NONE;
    }

    /** The live pointers are in a bundle, or else among the arguments. */
    private int firstLiveOperand(Body body, int statepoint) {
        RecordPool lists = module.lists();
        int list = body.bundles(statepoint);
        int first = 1 + body.argumentCount(statepoint);
        for (int i = 0; i < lists.length(list); i += 2) {
            if (module.strings().is(lists.word(list, i), BundleTag.GC_LIVE.keyword())) {
                return first;
            }
            first += lists.word(list, i + 1);
        }
        return 1;
    }
}
