package io.llvmkit.ir.internal.print;

import static io.llvmkit.ir.internal.print.Token.COMMA;
import static io.llvmkit.ir.internal.print.Token.NOTHING;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.InlineAsmData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.Shape;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.number.FloatText;
import java.util.HashMap;
import java.util.Map;

/** Writes constants and references to globals. It keeps its own stack, since constants nest without limit. */
final class ConstantPrinter {
    private static final Token TRUE = Token.of("true");
    private static final Token FALSE = Token.of("false");
    private static final Token NULL = Token.of("null");
    private static final Token UNDEF = Token.of("undef");
    private static final Token POISON = Token.of("poison");
    private static final Token ZERO = Token.of("zeroinitializer");
    private static final Token FIRST_LANE = Token.of("<i32 ");
    private static final Token NEXT_LANE = Token.of(", i32 ");
    private static final Token TO = Token.of(" to ");

    private final TextBuffer out;
    private final Spellings spellings;
    private final TypePrinter typePrinter;
    private final ModuleStore module;
    private final ConstantPool constants;
    private final TypeTable types;
    private final Map<Body, LocalNumbering> addressedBodies = new HashMap<>();

    /** For each constant that is open around the current one: it, and the index of its next operand. */
    private final IntStack open = new IntStack();

    ConstantPrinter(TextBuffer out, Spellings spellings, TypePrinter typePrinter) {
        this.out = out;
        this.spellings = spellings;
        this.typePrinter = typePrinter;
        module = spellings.module;
        constants = module.constants();
        types = module.types();
    }

    /** Writes a constant or a global, without its type. */
    @NotInlined
    void print(int ref) {
        if (start(ref)) {
            printOperands(ref);
        }
    }

    private void global(int ref) {
        out.put('@');
        if (!module.globals().contains(ref)) {
            out.put("<not in the module>");
            return;
        }
        int name = module.globals().get(ref).name();
        if (name != 0) {
            spellings.name(out, name);
        } else {
            out.number(spellings.numbering.unnamedGlobals().number(Ref.index(ref)));
        }
    }

    /** Writes a local's name or number after some glue. One that is not in its function shows its name if it has one. */
    void local(Token lead, Body body, int local, int label) {
        if (label < 0) {
            out.number(NOTHING, lead, ~label);
            return;
        }
        out.put(lead);
        int name = label != 0 ? label : body.names().get(local);
        if (name != 0) {
            spellings.name(out, name);
        } else {
            out.put("<detached>");
        }
    }

    /** Writes a comma and the mask of a shuffle with this result type. */
    void shuffleMask(int type, int list) {
        RecordPool lists = module.lists();
        int length = lists.length(list);
        out.put(types.kind(type) == TypeKind.SCALABLE_VECTOR ? ", <vscale x " : ", <");
        out.number(length).put(" x i32> ");
        boolean uniform = length > 0 && lists.word(list, 0) <= 0;
        for (int i = 1; i < length && uniform; i++) {
            uniform = lists.word(list, i) == lists.word(list, 0);
        }
        if (uniform) {
            out.put(lists.word(list, 0) == 0 ? ZERO : POISON);
            return;
        }
        for (int i = 0; i < length; i++) {
            lane(i == 0 ? FIRST_LANE : NEXT_LANE, lists.word(list, i));
        }
        out.put(length == 0 ? "<>" : ">");
    }

    /** Writes an integer constant as a signed number. */
    static TextBuffer signed(ConstantPool constants, TextBuffer out, int integer) {
        return constants.fitsLong(integer)
                ? out.number(constants.longValue(integer))
                : out.put(constants.intValue(integer).toString());
    }

    private void lane(Token lead, int lane) {
        if (lane < 0) {
            out.put(lead, POISON);
        } else {
            out.number(NOTHING, lead, lane);
        }
    }

    private void printOperands(int root) {
        int constant = root;
        int next = 0;
        int count = printedOperands(constant);
        long measureAt = out.position() + ConstantLength.UNMEASURED;
        while (true) {
            if (next < count) {
                if (out.position() > measureAt) {
                    measureAt = Long.MAX_VALUE;
                    ConstantLength.requirePrintable(root, spellings);
                }
                int operand = constants.operand(constant, next);
                typePrinter
                        .print(next++ == 0 ? NOTHING : COMMA, module.typeOf(operand))
                        .put(' ');
                if (!start(operand)) {
                    continue;
                }
                open.push(constant);
                open.push(next);
                constant = operand;
                next = 0;
            } else {
                finish(constant);
                if (open.isEmpty()) {
                    return;
                }
                next = open.pop();
                constant = open.pop();
            }
            count = printedOperands(constant);
        }
    }

    /** Writes a constant whole, or up to its operands: then the answer is true. */
    private boolean start(int ref) {
        Token known = Token.find(spellings.values, spellings.label(ref));
        if (known != null) {
            out.put(known);
        } else if (Ref.kind(ref) == Ref.GLOBAL) {
            global(ref);
        } else if (constants.is(ref, ConstantKind.INTEGER)) {
            integer(ref);
        } else if (Ref.kind(ref) == Ref.CONSTANT) {
            return startOther(ref);
        } else {
            out.put(ValuePrinter.MISSING);
        }
        return false;
    }

    private void integer(int constant) {
        if (constants.type(constant) == TypeTable.I1) {
            out.put(constants.longValue(constant) != 0 ? TRUE : FALSE);
        } else {
            signed(constants, out, constant);
        }
    }

    private boolean startOther(int constant) {
        int type = constants.type(constant);
        ConstantKind kind = constants.kind(constant);
        switch (kind) {
            case INTEGER -> integer(constant);
            case FLOAT -> floating(constant);
            case ZERO -> out.put(types.isPointer(type) ? NULL : type == TypeTable.TOKEN ? Token.of("none") : ZERO);
            case UNDEF -> out.put(UNDEF);
            case POISON -> out.put(POISON);
            case BYTES -> spellings.quoted(out.put('c'), constants.bytesOf(constant));
            case BLOCK_ADDRESS -> blockAddress(constant);
            case DSO_LOCAL_EQUIVALENT -> wrappedGlobal("dso_local_equivalent ", constant);
            case NO_CFI -> wrappedGlobal("no_cfi ", constant);
            case INLINE_ASM -> inlineAsm(constants.inlineAsmOf(constant));
            case AGGREGATE, SPLAT, POINTER_AUTHENTICATION, EXPRESSION -> {
                opening(constant, kind, type);
                return true;
            }
        }
        return false;
    }

    private void opening(int constant, ConstantKind kind, int type) {
        switch (kind) {
            case AGGREGATE -> out.put(brackets(type, "[", "<", "{ ", "<{ "));
            case SPLAT -> out.put("splat (");
            case POINTER_AUTHENTICATION -> out.put("ptrauth (");
            default -> {
                out.put(HeadText.of(constants.head(constant)).words);
                if (constants.inRange(constant) != 0) {
                    AttributePrinter.bounds(module, out.put("inrange("), constants.inRange(constant), 0)
                            .put(") ");
                }
                out.put('(');
                if (constants.isExpression(constant, Opcode.GETELEMENTPTR)) {
                    typePrinter.print(NOTHING, constants.detail(constant)).comma();
                }
            }
        }
    }

    private void finish(int constant) {
        int type = constants.type(constant);
        if (constants.is(constant, ConstantKind.AGGREGATE)) {
            out.put(brackets(type, "]", ">", " }", " }>"));
            return;
        }
        if (constants.isExpression(constant, Opcode.SHUFFLEVECTOR)) {
            shuffleMask(type, constants.detail(constant));
        } else if (constants.is(constant, ConstantKind.EXPRESSION)
                && Head.opcode(constants.head(constant)).shape() == Shape.CAST) {
            typePrinter.print(TO, type);
        }
        out.put(')');
    }

    private String brackets(int type, String array, String vector, String struct, String packed) {
        TypeKind kind = types.kind(type);
        if (kind == TypeKind.STRUCT) {
            return types.isPacked(type) ? packed : struct;
        }
        return kind == TypeKind.ARRAY ? array : vector;
    }

    /** A signed pointer leaves out the null operands at its end, but never its pointer and key. */
    private int printedOperands(int constant) {
        int count = constants.operandCount(constant);
        if (constants.is(constant, ConstantKind.POINTER_AUTHENTICATION)) {
            while (count > 2 && constants.isZero(constants.operand(constant, count - 1))) {
                count--;
            }
        }
        return count;
    }

    private void floating(int constant) {
        long start = out.position();
        out.put(FloatText.print(constants.floatValue(constant)));
        out.remember(start, spellings.values, spellings.label(constant));
    }

    private void wrappedGlobal(String keyword, int constant) {
        if (constants.operandCount(constant) == 0) {
            out.put("<placeholder>");
        } else {
            out.put(keyword);
            plainOperand(constants.operand(constant, 0));
        }
    }

    /** Writes an operand that should be a global, or else {@code <missing>}. */
    private void plainOperand(int ref) {
        if (Ref.kind(ref) == Ref.GLOBAL) {
            global(ref);
        } else {
            out.put(ValuePrinter.MISSING);
        }
    }

    private void blockAddress(int constant) {
        out.put("blockaddress(");
        plainOperand(constants.operand(constant, 0));
        out.put(", %");
        FunctionData function = module.globals().asFunction(constants.operand(constant, 0));
        Body body = function == null ? null : function.body();
        if (body == null) {
            out.put(ValuePrinter.MISSING);
        } else if (function != null && Confinement.hides(module, function)) {
            out.put("<in another function>");
        } else {
            LocalNumbering numbering = addressedBodies.computeIfAbsent(body, b -> new LocalNumbering().number(b));
            int block = constants.blockOf(constant);
            local(NOTHING, body, Ref.block(block), numbering.blockLabel(block));
        }
        out.put(')');
    }

    private void inlineAsm(InlineAsmData asm) {
        out.put("asm ");
        out.put(asm.has(InlineAsmData.SIDE_EFFECT) ? "sideeffect " : "");
        out.put(asm.has(InlineAsmData.ALIGN_STACK) ? "alignstack " : "");
        out.put(asm.has(InlineAsmData.INTEL_DIALECT) ? "inteldialect " : "");
        out.put(asm.has(InlineAsmData.UNWIND) ? "unwind " : "");
        spellings.quoted(out, asm.assembly());
        spellings.quoted(out.comma(), asm.constraints());
    }
}
