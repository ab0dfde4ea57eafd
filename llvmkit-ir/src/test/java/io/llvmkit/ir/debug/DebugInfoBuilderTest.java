package io.llvmkit.ir.debug;

import static io.llvmkit.ir.type.IntegerType.I32;
import static io.llvmkit.ir.type.PointerType.PTR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.DwarfOperations;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.target.Triple;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.SpecialType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.testing.Guides;
import io.llvmkit.testing.LlvmTools;
import io.llvmkit.testing.ToolResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Also runs the examples of {@code docs/debug-info.md}. */
class DebugInfoBuilderTest {
    private final IrModule m = IrModule.create("demo");

    @Test
    void functionsAndVariables() {
        try (var debug = DebugInfoBuilder.open(m, "DW_LANG_C11", "twice.c", "/src", "my compiler")) {
            DiType integer = debug.signedType("int", 32);
            IrFunction twice = m.declare("twice", FunctionType.of(I32, I32));
            DiSubprogram scope =
                    debug.subprogram(twice, debug.unit(), "twice", 1, debug.functionType(integer, integer));
            try (FunctionBuilder b = m.define(twice)) {
                Value x = b.entryAlloca(I32);
                b.store(b.argument(0), x);
                debug.declare(b, debug.parameter(scope, 1, "x", 1, integer), x);

                DiBlock block = debug.block(scope, 2, 3);
                debug.at(b, block, 3, 9);
                Value sum = b.add(b.load(I32, x), b.load(I32, x));
                debug.value(b, debug.localVariable(block, "sum", 3, integer), sum);
                b.ret(sum);
            }
        }
        List<String> places = new ArrayList<>();
        for (IrInstruction instruction : m.function("twice").orElseThrow().instructions()) {
            DiLocation.of(instruction)
                    .ifPresent(at -> places.add(at.file().orElseThrow().filename() + ":" + at.line()));
        }
        assertThat(places).containsExactly("twice.c:3", "twice.c:3", "twice.c:3", "twice.c:3");
        DiSubprogram read = DiSubprogram.of(m.function("twice").orElseThrow()).orElseThrow();
        assertThat(read.variables())
                .extracting(each -> each.name() + each.parameterNumber())
                .containsExactly("x1", "sum0");
        assertThat(read.variables().get(1).scope()).containsInstanceOf(DiBlock.class);
        assertThat(read.variables().get(1).subprogram()).contains(read);
        assertThat(read.unit().orElseThrow().language()).isEqualTo("DW_LANG_C11");
        assertLlvmAgrees();
    }

    @Test
    void aStructThatRefersToItself() {
        DebugInfoBuilder debug = open();
        m.setTarget(Triple.parse("x86_64-unknown-linux-gnu"));
        CompositeBuilder node = debug.structType(debug.unit(), "node", 1, StructType.of(I32, PTR));
        DiType list = node.member("value", 2, debug.signedType("int", 32))
                .member("next", 3, debug.pointerType(node.type()))
                .build();
        DiType next = list.members().get(1);
        assertThat(list.sizeInBits()).isEqualTo(128);
        assertThat(next.offsetInBits()).isEqualTo(64);
        assertThat(next.baseType().flatMap(DiType::baseType)).contains(list);
        assertRefused(() -> node.member("third", 4, list), "no IR field left");
        assertRefused(() -> node.memberAt("far", 4, list, 8), "128 bits at offset 8");
    }

    @Test
    void everyKindOfTypeReachesTheObjectFile() {
        m.setTarget(Triple.parse("i386-unknown-linux-gnu"));
        try (DebugInfoBuilder debug = open()) {
            DiScope space = debug.namespace(debug.file("shapes.h", "/src"), "shapes");
            DiType unsigned = debug.unsignedType("unsigned", 32);
            DiType real = debug.typedef(
                    space, "real", 1, debug.qualifiedType("DW_TAG_const_type", debug.floatType("double", 64)));
            DiType colour = debug.enumType(space, "colour", 2, unsigned, Map.of("green", 2L, "red", 1L));
            DiType flags = debug.structType(space, "flags", 3, 32)
                    .bitField("high", 3, unsigned, 5, 3)
                    .build();
            DiType either = debug.unionType(space, "either", 4, 32)
                    .member("colour", 4, colour)
                    .member("flags", 4, flags)
                    .build();
            StructType struct = StructType.of(I32, ArrayType.of(6, FloatType.DOUBLE), PTR);
            CompositeBuilder shape = debug.structType(space, "shape", 5, struct);
            shape.member("tag", 6, either).member("grid", 7, debug.arrayType(real, 2, 3));
            shape.member("visit", 8, debug.pointerType(debug.functionType(null, debug.pointerType(shape.type()))));
            GlobalVariable global = m.addVariable(
                    "_ZN6shapes3oneE", Linkage.EXTERNAL, m.constants().zero(struct));
            DiGlobalVariable one = debug.globalVariable(global, space, "one", 9, shape.build());
            debug.close();
            assertThat(debug.unit().globals()).containsExactly(one);
            assertThat(DiGlobalVariable.of(global)).contains(one);
            assertThat(one.linkageName()).isEqualTo("_ZN6shapes3oneE");
            // On i386 a double is aligned to 4 bytes.
            assertThat(shape.type().members()).extracting(DiType::offsetInBits).containsExactly(0L, 32L, 416L);
        }
        assertLlvmAgrees();
        byte[] object =
                LlvmTools.pipe(m.toString(), "llc", "-filetype=obj").orFail().stdoutBytes();
        LlvmTools.pipe(object, "llvm-dwarfdump", "--verify", "-").orFail();
        assertThat(LlvmTools.pipe(object, "llvm-dwarfdump", "-")
                        .orFail()
                        .stdout()
                        .replaceAll("\\s+", " "))
                .contains(
                        "\"shapes::real[2][3]\"",
                        "\"void (*)(shapes::shape *)\"",
                        "\"/src/shapes.h\"",
                        "DW_AT_byte_size (0x38)",
                        "DW_AT_bit_size (0x03)",
                        "(\"green\") DW_AT_const_value (2)");
    }

    @Test
    void loopsLabelsAndInlinedCode() {
        try (var debug = DebugInfoBuilder.open(m, "DW_LANG_Rust", "a.rs", "/src", "test", true)) {
            DiSubprogram inner = describe(debug, "inner");
            try (FunctionBuilder b = m.define(m.function("inner").orElseThrow())) {
                b.retVoid();
            }
            DiSubprogram outer = describe(debug, "outer");
            try (FunctionBuilder b = m.define(m.function("outer").orElseThrow())) {
                BasicBlock head = b.addBlock("head");
                debug.at(b, debug.inFile(outer, debug.file("macro.rs", "/src")), 2, 70_000);
                DiLocation first = DiLocation.of(b.br(head)).orElseThrow();
                assertThat(first.file().orElseThrow().filename() + first.column())
                        .isEqualTo("macro.rs0");
                b.moveTo(head);
                debug.label(b, outer, "again", 3);
                DiLocation call = debug.location(outer, 4, 1);
                b.setDebugLocation(
                        debug.inlined(debug.location(inner, 1, 1), call).node());
                DiLocalVariable variable = debug.localVariable(inner, "v", 1, debug.signedType("i32", 32));
                debug.value(b, variable, b.i32(1), DwarfOperations.PLUS_UCONST, 2, DwarfOperations.STACK_VALUE);
                BranchInst back = b.br(head);
                MetadataNode id = debug.loopId(first, call, "llvm.loop.mustprogress");
                m.setAttachment(back, AttachmentKind.LOOP, id);
                assertThat(id.element(0)).isEqualTo(id);
                assertThat(DiLocation.of(back).flatMap(DiLocation::inlinedAt)).contains(call);
            }
        }
        assertLlvmAgrees();
    }

    @Test
    void mistakesAreRefusedAtTheCall() {
        DebugInfoBuilder debug = open();
        DiType integer = debug.signedType("int", 32);
        DiSubprogram own = describe(debug, "own");
        DiSubprogram other = describe(debug, "other");
        DiLocalVariable mine = debug.localVariable(own, "mine", 1, integer);
        FunctionBuilder b = m.define(m.function("own").orElseThrow());
        assertRefused(() -> debug.at(b, other, 1, 1), "the scope is in 'other', but the builder is in 'own'");
        assertRefused(
                () -> debug.value(b, debug.localVariable(other, "v", 1, integer), b.i32(0)), "the builder is in 'own'");
        debug.at(b, own, 1, 1);
        assertRefused(() -> debug.value(b, debug.localVariable(other, "v", 1, integer), b.i32(0)), "'v' is in 'other'");
        assertRefused(() -> debug.value(b, mine, b.i32(0), DwarfOperations.PLUS_UCONST), "not a valid expression");
        assertRefused(() -> debug.declare(b, mine, b.i32(0)), "needs an address");
        assertRefused(() -> debug.parameter(own, 0, "p", 1, integer), "numbered from 1");
        assertRefused(() -> debug.subprogram(b.function(), debug.unit(), "f", 1, integer), "functionType");
        assertRefused(() -> debug.pointerType(integer), "setTarget");
        assertRefused(() -> debug.qualifiedType("DW_TAG_member", integer), "not a qualifier");
        assertRefused(() -> new DiFile(integer.node()), "cannot be seen as a DiFile");
        assertRefused(() -> DebugInfoBuilder.open(m, "C", "a.c", "", ""), "'C'");
    }

    @Test
    void everyExampleOfTheGuideIsHere() throws IOException {
        Guides.assertExamplesAreIn(getClass(), "debug-info.md");
    }

    private DebugInfoBuilder open() {
        return DebugInfoBuilder.open(m, "DW_LANG_C_plus_plus", "main.cpp", "/src", "test");
    }

    private DiSubprogram describe(DebugInfoBuilder debug, String name) {
        return debug.subprogram(
                m.declare(name, FunctionType.of(SpecialType.VOID)), debug.unit(), name, 1, debug.functionType(null));
    }

    private void assertRefused(Runnable call, String words) {
        String before = m.toString();
        assertThatThrownBy(call::run).isInstanceOf(LlvmkitException.class).hasMessageContaining(words);
        assertThat(m).hasToString(before);
    }

    /** LLVM warns of faulty debug info, and drops it. */
    private void assertLlvmAgrees() {
        assertThat(Verifier.check(m)).isEmpty();
        ToolResult result =
                LlvmTools.pipe(m.toString(), "opt", "-S", "-passes=verify").orFail();
        assertThat(result.stderr()).isEmpty();
        assertThat(result.stdout().lines().skip(1))
                .containsExactlyElementsOf(m.toString().lines().skip(1).toList());
    }
}
