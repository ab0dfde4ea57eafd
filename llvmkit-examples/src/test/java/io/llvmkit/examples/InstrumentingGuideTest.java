package io.llvmkit.examples;

import static io.llvmkit.ir.type.IntegerType.I32;
import static io.llvmkit.ir.type.PointerType.PTR;
import static io.llvmkit.ir.type.SpecialType.VOID;
import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.interpreter.HostFunction;
import io.llvmkit.interpreter.Interpreter;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CfgBuilder;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.LandingPadInst;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.ResumeInst;
import io.llvmkit.ir.ReturnInst;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.testing.Guides;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the examples of {@code docs/instrumenting.md}. */
class InstrumentingGuideTest {
    /** {@code main} catches what {@code leaf} throws through {@code picky}, which catches another type. */
    private static final String PROGRAM = """
        @_ZTIi = external constant ptr
        @_ZTIl = external constant ptr
        declare ptr @__cxa_allocate_exception(i64) nounwind
        declare void @__cxa_throw(ptr, ptr, ptr)
        declare i32 @__gxx_personality_v0(...)
        define void @leaf() {
          %thrown = call ptr @__cxa_allocate_exception(i64 4)
          call void @__cxa_throw(ptr %thrown, ptr @_ZTIi, ptr null)
          unreachable
        }
        define void @picky() personality ptr @__gxx_personality_v0 {
          invoke void @leaf() to label %done unwind label %pad
        pad:
          %caught = landingpad { ptr, i32 } catch ptr @_ZTIl
          resume { ptr, i32 } %caught
        done:
          ret void
        }
        define i32 @main() personality ptr @__gxx_personality_v0 {
          invoke void @picky() to label %done unwind label %pad
        pad:
          %caught = landingpad { ptr, i32 } catch ptr null
          br label %done
        done:
          ret i32 0
        }
        """;

    private final List<String> events = new ArrayList<>();

    static void trace(ModuleEditor m) {
        List<IrFunction> defined =
                m.functions().stream().filter(f -> !f.isDeclaration()).toList();
        IrFunction enter = hook(m, "trace_enter", PTR);
        IrFunction leave = hook(m, "trace_leave", PTR);
        for (IrFunction f : defined) {
            Constant name = m.addCString("name", f.name());
            resumeEveryException(m, f);
            m.builder(f.entryBlock().firstInsertionPoint()).call(enter, name);
            for (BasicBlock block : f.blocks()) {
                if (block.terminator() instanceof ReturnInst || block.terminator() instanceof ResumeInst) {
                    m.builder(InsertionPoint.beforeTerminator(block)).call(leave, name);
                }
            }
        }
        m.addDestructor(hook(m, "trace_report"), 65535);
    }

    static IrFunction hook(ModuleEditor m, String name, IrType... parameters) {
        IrFunction hook = m.declareIfAbsent(name, FunctionType.of(VOID, parameters));
        m.addAttribute(hook, AttributeKind.NOUNWIND);
        return hook;
    }

    static void resumeEveryException(ModuleEditor m, IrFunction f) {
        List<CallInst> throwing = new ArrayList<>();
        for (IrInstruction instruction : f.instructions()) {
            if (instruction instanceof CallInst call && call.mayThrow()) {
                throwing.add(call);
            } else if (instruction instanceof LandingPadInst pad) {
                m.setFlag(pad, InstructionFlag.CLEANUP, true);
            }
        }
        if (throwing.isEmpty()) {
            return;
        }
        if (f.personality().isEmpty()) {
            m.setPersonality(f, m.declareIfAbsent("__gxx_personality_v0", FunctionType.of(I32, List.of(), true)));
        }
        BasicBlock cleanup = m.addBlock(f, "cleanup");
        CfgBuilder b = m.builder(InsertionPoint.atEnd(cleanup));
        b.resume(b.landingPad(StructType.of(PTR, I32), true));
        throwing.forEach(call -> m.replaceWithInvoke(call, cleanup, "next"));
    }

    @Test
    void eachFunctionThatIsEnteredIsLeft() {
        IrModule module = AsmParser.parse("program.ll", PROGRAM);
        Pass.rewriteModule("trace", m -> trace(m)).run(Verifier.verify(module));
        Verifier.verify(module);
        Interpreter.builder(module)
                .bind("trace_enter", logging("enter "))
                .bind("trace_leave", logging("leave "))
                .bind("trace_report", call -> events.add("report"))
                .build()
                .runMain(List.of("program"));
        assertThat(events)
                .containsExactly(
                        "enter main", "enter picky", "enter leaf", "leave leaf", "leave picky", "leave main", "report");
    }

    @Test
    void everyExampleOfTheGuideIsHere() throws IOException {
        Guides.assertExamplesAreIn(getClass(), "instrumenting.md");
    }

    private HostFunction logging(String event) {
        return call ->
                events.add(event + call.memory().readString(call.argument(0).asLong()));
    }
}
