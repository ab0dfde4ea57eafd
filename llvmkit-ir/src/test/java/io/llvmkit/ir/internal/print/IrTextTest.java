package io.llvmkit.ir.internal.print;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.Parallelism;
import io.llvmkit.testing.LlvmTools;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;

/** Prints IR that is built straight in the store, as no text could give it: unfinished, changing or very deep. */
class IrTextTest {
    private final ModuleStore module = new ModuleStore("<stdin>");
    private final Body body = define("f");

    /** Defines a function from {@code i32} to {@code i32} with one empty block. */
    private Body define(String name) {
        var function = new FunctionData(module.types().function(new int[] {TypeTable.I32, TypeTable.I32}, false));
        module.globals().add(module.strings().intern(name), 0, function);
        var defined = new Body(module, function);
        defined.layout().placeBlock(defined.layout().newBlock(), Body.NONE);
        function.setBody(defined);
        return defined;
    }

    private static int append(Body target, Opcode opcode, int type, int... operands) {
        var operation = new Operation().reset(opcode);
        operation.type = type;
        for (int operand : operands) {
            operation.add(operand);
        }
        int slot = target.add(operation);
        target.layout().append(slot, target.layout().lastBlock());
        return slot;
    }

    private static int freeze(Body target, int value) {
        return append(target, Opcode.FREEZE, TypeTable.I32, value);
    }

    @Test
    void numbersFollowEdits() {
        int first = freeze(body, Ref.argument(0));
        int second = freeze(body, Ref.instruction(first));
        body.setAttachment(
                second, AttachmentKind.NOUNDEF.ordinal(), module.nodes().tuple());
        assertThat(IrText.instruction(body, second)).isEqualTo("%3 = freeze i32 %2, !noundef !0");

        body.names().set(Ref.instruction(first), module.strings().intern("a b"));
        body.setAttachment(
                first, AttachmentKind.NOUNDEF.ordinal(), module.nodes().tuple(Ref.NONE));
        assertThat(IrText.instruction(body, second)).isEqualTo("%2 = freeze i32 %\"a b\", !noundef !1");
        assertThat(IrText.metadata(module, module.nodes().tuple())).isEqualTo("!1 = !{}");
        assertThat(IrText.typedOperand(body, Ref.block(0))).isEqualTo("label %1");
    }

    /** Numbering the function again for each instruction would take some 10^10 steps. */
    @Test
    void eachInstructionOfAHugeFunctionCanBePrintedInTurn() {
        int count = 150_000;
        for (int i = 0; i < count; i++) {
            body.setLocation(freeze(body, Ref.argument(0)), module.nodes().tuple());
        }
        int right = 0;
        for (int slot = 0; slot < count; slot++) {
            right += IrText.instruction(body, slot).equals("%" + (slot + 2) + " = freeze i32 %0, !dbg !0") ? 1 : 0;
        }
        assertThat(right).isEqualTo(count);
    }

    @Test
    void everyOpcodePrintsWithMissingOperands() {
        int[] odd = {
            Ref.NONE,
            Ref.instruction(body.reserve(TypeTable.I8)),
            Ref.block(body.layout().newBlock())
        };
        for (Opcode opcode : Opcode.values()) {
            assertThat(IrText.instruction(body, append(body, opcode, TypeTable.VOID)))
                    .startsWith(opcode.keyword());
            assertThat(IrText.instruction(body, append(body, opcode, TypeTable.I32, odd)))
                    .contains(opcode.keyword());
        }
        assertThat(IrText.module(module)).contains("= select <missing>, i8 %<detached>, label %<detached>\n");
    }

    @Test
    void whatIsNotInTheModuleIsSaidToBeSo() {
        assertThat(IrText.typedOperand(module, module.globals().reserve(TypeTable.PTR)))
                .isEqualTo("ptr @<not in the module>");
        assertThat(IrText.operand(module, module.constants().placeholder(TypeTable.PTR)))
                .isEqualTo("<placeholder>");
        assertThat(IrText.type(module, module.types().newStruct(0))).isEqualTo("%0");
    }

    @Test
    void constantsAndNodesMayNestDeeperThanTheStack() {
        int depth = 100_000;
        int one = module.constants().integer(TypeTable.I8, 1);
        int constant = one;
        int node = module.nodes().tuple();
        for (int i = 0; i < depth; i++) {
            var operation = new Operation().reset(Opcode.XOR).add(constant).add(one);
            operation.type = TypeTable.I8;
            constant = module.constants().expression(operation);
            node = module.nodes().tuple(node);
        }
        module.types().newStruct(0); // An unused struct keeps the search for types going to the end.
        module.namedMetadata().put("n", IntArrayList.of(node, module.nodes().tuple(Ref.wrap(constant))));

        assertThat(IrText.module(module))
                .endsWith("!99999 = !{!100000}\n!100000 = !{}\n!100001 = !{i8 " + "xor (i8 ".repeat(depth) + "1"
                        + ", i8 1)".repeat(depth) + "}\n");
    }

    @Test
    void annotationsStayInsideComments() {
        append(body, Opcode.RET, TypeTable.VOID, Ref.instruction(freeze(body, Ref.argument(0))));
        var annotator = new Annotator() {
            @Override
            public String block(int block) {
                return "live in:\n" + IrText.operand(body, Ref.argument(0));
            }

            @Override
            public String instruction(int slot) {
                return body.opcode(slot) == Opcode.RET ? "" : "not poison";
            }
        };
        assertThat(IrText.function(module, body.function(), annotator)).isEqualTo("""
                define i32 @f(i32 %0) {
                  ; live in:
                  ; %0
                  %2 = freeze i32 %0 ; not poison
                  ret i32 %2
                }""");
    }

    @Test
    void threadsWriteWhatOneThreadAndLlvmWrite() throws IOException {
        append(body, Opcode.UNREACHABLE, TypeTable.VOID);
        for (int i = 0; i < 5_000; i++) {
            Body other = define("");
            int slot = append(other, Opcode.RET, TypeTable.VOID, Ref.instruction(freeze(other, Ref.argument(0))));
            int node = module.nodes().tuple(Ref.wrap(other.function().ref()));
            other.setAttachment(slot, AttachmentKind.NOSANITIZE.ordinal(), node);
        }
        var stream = new ByteArrayOutputStream();
        ModulePrinter.print(module, stream, Parallelism.of(3));
        String text = stream.toString(UTF_8);

        assertThat(text).isEqualTo(IrText.module(module));
        assertThat(text).isEqualTo(LlvmTools.pipe(text, "opt", "-S").orFail().stdout());
    }

    /** A node that is an operand of anything but an intrinsic or a debug record is numbered after all others. */
    @Test
    void aStrayNodeGetsTheLastNumberWithAnyNumberOfThreads() throws IOException {
        int count = 7_000;
        freeze(body, module.nodes().tuple(Ref.NONE));
        for (int i = 0; i < count; i++) {
            Body other = define("");
            int node = module.nodes().tuple(Ref.wrap(other.function().ref()));
            other.setLocation(append(other, Opcode.UNREACHABLE, TypeTable.VOID), node);
        }
        var stream = new ByteArrayOutputStream();
        ModulePrinter.print(module, stream, Parallelism.of(3));

        assertThat(IrText.module(module))
                .contains("freeze metadata !" + count + "\n")
                .endsWith("!" + count + " = !{null}\n")
                .isEqualTo(stream.toString(UTF_8));
    }

    @Test
    void aFailingStreamFailsThePrintWithItsOwnException() throws IOException {
        var closed = OutputStream.nullOutputStream();
        closed.close();
        assertThatThrownBy(() -> ModulePrinter.print(module, closed, Parallelism.NONE))
                .isInstanceOf(IOException.class);
    }
}
