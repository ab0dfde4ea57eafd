package io.llvmkit.ir.internal.print;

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
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes what follows the head of a {@code call}, {@code invoke} or {@code callbr}. */
final class CallPrinter {
    private static final String RELOCATE = "llvm.experimental.gc.relocate";
    private static final Token NORMAL_TARGET = Token.of("\n          to ");
    private static final Token UNWIND_TARGET = Token.of(" unwind ");

    private final ValuePrinter values;
    private final TextBuffer out;
    private final ModuleStore module;
    private final AttributeTable attributes;
    private final Int2ObjectOpenHashMap<Optional<Intrinsic>> intrinsicsByName = new Int2ObjectOpenHashMap<>();

    /** The intrinsic that the last call printed goes to. */
    private @Nullable Intrinsic intrinsic;

    CallPrinter(ValuePrinter values) {
        this.values = values;
        out = values.out;
        module = values.module;
        attributes = module.attributes();
    }

    /** Returns whether a function's name is of those that LLVM keeps for intrinsics. */
    static boolean hasIntrinsicName(ModuleStore module, FunctionData function) {
        return module.strings().startsWith(function.name(), "llvm.");
    }

    /** Returns the function that a call goes to directly and with the right type, if it has an intrinsic's name. */
    static @Nullable FunctionData intrinsicCallee(Body body, int call) {
        FunctionData callee = body.module().globals().asFunction(InstructionPrinter.operand(body, call, 0));
        return callee != null && hasIntrinsicName(body.module(), callee) && callee.valueType == body.detail(call)
                ? callee
                : null;
    }

    void print(Body body, int call) {
        int head = body.head(call);
        int list = body.attributes(call);
        int callee = InstructionPrinter.operand(body, call, 0);
        intrinsic = Head.is(head, Opcode.CALL) ? lookUp(intrinsicCallee(body, call)) : null;
        values.resultAttributes(list);
        int calleeType = body.typeOf(callee);
        if ((calleeType != TypeTable.PTR || values.spellings.statesCodeAddressSpace) && !Head.is(head, Opcode.CALLBR)) {
            out.put("addrspace(")
                    .number(module.types().addressSpace(calleeType))
                    .put(')', ' ');
        }
        int type = body.detail(call);
        values.type(type != TypeTable.NONE && module.types().isVarArgs(type) ? type : body.type(call))
                .put(' ');
        values.value(callee).put('(');
        int next = arguments(body, call, list);
        values.attributeGroup(attributes.functionSet(list));
        if (body.bundles(call) != 0) {
            next = bundles(body, call, next);
        }
        if (!Head.is(head, Opcode.CALL)) {
            targets(body, call, next);
        }
    }

    /** Writes the comment, if any, that ends the line of the call that was printed last. */
    void trailingComment(Body body, int call) {
        if (intrinsic != null && intrinsic.name().equals(RELOCATE)) {
            out.put(" ; (");
            relocated(body, call, 2).comma();
            relocated(body, call, 3).put(')');
        }
    }

    /** Returns the index of the operand after the arguments. */
    private int arguments(Body body, int call, int list) {
        int count = Math.min(body.argumentCount(call), body.operandCount(call) - 1);
        Intrinsic labelled = intrinsic != null && intrinsic.hasArgumentLabels() ? intrinsic : null;
        for (int i = 0; i < count; i++) {
            int argument = body.argument(call, i);
            if (i > 0) {
                out.comma();
            }
            if (labelled != null && Ref.isConstant(argument)) {
                argumentLabel(labelled.argumentLabel(i), argument);
            }
            values.parameter(body.typeOf(argument), list, i).put(' ');
            values.value(argument);
        }
        int head = body.head(call);
        if (Head.is(head, Opcode.CALL)
                && Head.tailKind(head) == TailCallKind.MUST_TAIL
                && module.types().isVarArgs(body.function().valueType)) {
            out.put(count == 0 ? "..." : ", ...");
        }
        out.put(')');
        return 1 + count;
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
            values.typedOperands(body, call, next, end).put(')');
            next = end;
        }
        out.put(' ', ']');
        return next;
    }

    private void targets(Body body, int call, int first) {
        out.put(NORMAL_TARGET);
        values.typed(InstructionPrinter.operand(body, call, first));
        if (Head.is(body.head(call), Opcode.INVOKE)) {
            out.put(UNWIND_TARGET);
            values.typed(InstructionPrinter.operand(body, call, first + 1));
        } else {
            out.put(' ', '[');
            values.typedOperands(body, call, first + 1, body.operandCount(call)).put(']');
        }
    }

    private @Nullable Intrinsic lookUp(@Nullable FunctionData function) {
        if (function == null) {
            return null;
        }
        if (!intrinsicsByName.containsKey(function.name())) {
            intrinsicsByName.put(
                    function.name(), Intrinsic.lookup(module.strings().text(function.name())));
        }
        return intrinsicsByName.get(function.name()).orElse(null);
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
        return values.value(InstructionPrinter.operand(body, statepoint, position));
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
