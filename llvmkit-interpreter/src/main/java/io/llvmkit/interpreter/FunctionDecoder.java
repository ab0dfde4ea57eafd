package io.llvmkit.interpreter;

import io.llvmkit.ir.Argument;
import io.llvmkit.ir.AttributeList;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.IndirectBranchInst;
import io.llvmkit.ir.InlineAsm;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LandingPadInst;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.ReturnInst;
import io.llvmkit.ir.SwitchInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.TailCallKind;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.number.ApInt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cuts a function into {@link Segment}s, and decodes its jumps and calls. What is unsupported stops only a run that reaches it. */
final class FunctionDecoder {
    private final Machine machine;
    private final IrFunction function;
    private final Assembler code;
    private final InstructionDecoder values;
    private final Segment[] blocks;
    private final List<IrInstruction> sources = new ArrayList<>();

    /** The edges that leave the current block and lead to phis, each with the segment that sets them. */
    private final Map<BasicBlock, Segment> edges = new LinkedHashMap<>();

    /** For each phi that has been met, its value for each predecessor. */
    private final Map<PhiInst, Map<BasicBlock, Value>> incoming = new HashMap<>();

    private Segment current = new Segment();

    FunctionDecoder(Machine machine, IrFunction function) {
        this.machine = machine;
        this.function = function;
        this.code = new Assembler(machine);
        this.values = new InstructionDecoder(code, function);
        this.blocks = new Segment[function.blockIndexLimit()];
        Arrays.setAll(blocks, index -> new Segment());
    }

    /** Fills in the first segment, and returns what holds the registers. */
    Assembler decode(Segment entry) {
        blocks[function.entryBlock().index()] = entry;
        for (Argument argument : function.arguments()) {
            Operand operand = values.operand(argument);
            Promises.apply(
                    code, argument.attributes(), operand, "argument " + (argument.index() + 1) + " of the function");
            argument.attributes()
                    .get(AttributeKind.BYVAL)
                    .ifPresent(byValue -> MemoryCode.copyArgument(code, argument, byValue.type(), operand));
        }
        for (BasicBlock block : function.blocks()) {
            current = blocks[block.index()];
            for (IrInstruction instruction : block.instructions()) {
                current.steps++;
                guarded(instruction, () -> decode(instruction));
            }
            for (Map.Entry<BasicBlock, Segment> edge : edges.entrySet()) {
                current = edge.getValue();
                guarded(block.terminator(), () -> jump(block.terminator(), edge.getKey()));
            }
            edges.clear();
        }
        return code;
    }

    private void guarded(IrInstruction instruction, Runnable decoding) {
        try {
            decoding.run();
        } catch (Stop stop) {
            code.emit((w, p) -> {
                throw stop.again();
            });
            if (instruction instanceof Terminator) {
                end(instruction, (w, p) -> null);
            }
        }
        attribute(instruction);
    }

    private void decode(IrInstruction instruction) {
        if (instruction instanceof CallInst || instruction instanceof InvokeInst) {
            call((CallSite) instruction);
        } else if (instruction instanceof BranchInst branch && !branch.isConditional()) {
            jump(branch, branch.target());
        } else if (instruction instanceof Terminator terminator) {
            end(terminator, exit(terminator));
        } else if (instruction instanceof PhiInst) {
            ValueCode.applyFastMath(code, instruction.flagMask(), values.operand(instruction));
        } else {
            values.decode(instruction);
        }
    }

    private Segment.Exit exit(Terminator terminator) {
        if (terminator instanceof BranchInst branch) {
            int condition = values.operand(branch.condition()).register();
            return new Branch(condition, edge(branch.trueTarget()), edge(branch.falseTarget()));
        }
        if (terminator instanceof ReturnInst ret) {
            int result = ret.value()
                    .map(value -> Promises.applyToCopy(
                                    code, function.attributes().result(), values.operand(value), "the result")
                            .register())
                    .orElse(0);
            return function.hasAttribute(AttributeKind.NORETURN)
                    ? undefined("noreturn-returns", "a 'noreturn' function returns")
                    : (w, p) -> machine.leave(result);
        }
        return switch (terminator.opcode()) {
            case SWITCH -> choice((SwitchInst) terminator);
            case INDIRECTBR -> indirectJump((IndirectBranchInst) terminator);
            case UNREACHABLE -> undefined("unreachable", "'unreachable' is reached");
            case RESUME -> {
                Operand exception = values.operand(terminator.operand(0));
                yield (w, p) -> machine.unwind(null, w[exception.register()]);
            }
            default ->
                throw Stop.unsupported("the instruction '" + terminator.opcode().keyword() + "'");
        };
    }

    private static Segment.Exit undefined(String rule, String message) {
        return (w, p) -> {
            throw Stop.undefined(rule, message);
        };
    }

    private Segment.Exit choice(SwitchInst instruction) {
        Operand condition = values.operand(instruction.condition());
        int width = Words.width(condition.type());
        Segment otherwise = edge(instruction.defaultTarget());
        Map<ApInt, Segment> targets = new HashMap<>();
        for (SwitchInst.Case option : instruction.cases()) {
            targets.put(option.value().value(), edge(option.target()));
        }
        int c = condition.register();
        code.requireDefined(condition, "the condition of a switch");
        if (width > Long.SIZE) {
            return (w, p) -> targets.getOrDefault(Words.read(w, c, width), otherwise);
        }
        long[] keys =
                targets.keySet().stream().mapToLong(ApInt::zextLong).sorted().toArray();
        Segment[] sorted = Arrays.stream(keys)
                .mapToObj(key -> targets.get(ApInt.of(width, key)))
                .toArray(Segment[]::new);
        return (w, p) -> {
            int found = Arrays.binarySearch(keys, w[c]);
            return found < 0 ? otherwise : sorted[found];
        };
    }

    private Segment.Exit indirectJump(IndirectBranchInst branch) {
        Operand address = values.operand(branch.address());
        Map<Long, Segment> targets = new HashMap<>();
        for (BasicBlock target : branch.successors()) {
            targets.put(machine.globals.addressOf(target), edge(target));
        }
        code.requireDefined(address, "the address of a branch");
        Segment.Exit stray = undefined("invalid-target", "'indirectbr' goes to an address that it does not list");
        return (w, p) -> {
            Segment target = targets.get(w[address.register()]);
            return target != null ? target : stray.next(w, p);
        };
    }

    private void call(CallSite call) {
        IrInstruction instruction = call.instruction();
        if (call.callee() instanceof InlineAsm asm
                && (instruction.hasResult() || !asm.assembly().isBlank())) {
            throw Stop.unsupported("inline assembly");
        }
        Operand result = values.operand(instruction);
        AttributeList attributes = call.attributes();
        List<Operand> arguments = values.operands(call.arguments());
        for (int i = 0; i < arguments.size(); i++) {
            arguments.set(
                    i,
                    Promises.applyToCopy(
                            code, attributes.parameter(i), arguments.get(i), "argument " + (i + 1) + " of the call"));
        }
        Intrinsic intrinsic = call.intrinsic().orElse(null);
        if (intrinsic != null) {
            new IntrinsicCode(code, call, result, arguments).decode(intrinsic);
        } else if (!(call.callee() instanceof InlineAsm)) {
            var next = new Segment();
            end(instruction, calling(call, site(call, result, arguments, next)));
            current = next;
        }
        Promises.apply(code, attributes.result(), result, "the result of the call");
        if (call instanceof InvokeInst invoke) {
            jump(invoke, invoke.normalTarget());
        }
    }

    private Site site(CallSite call, Operand result, List<Operand> arguments, Segment next) {
        Site.Pad pad = null;
        if (call instanceof InvokeInst invoke
                && invoke.unwindTarget().firstNonPhi().orElseThrow() instanceof LandingPadInst landing) {
            pad = new Site.Pad(landing, values.operand(landing).register(), edge(invoke.unwindTarget()));
        } else if (call instanceof InvokeInst) {
            throw Stop.unsupported("funclets");
        }
        List<IrType> types = new ArrayList<>();
        IntStream.Builder registers = IntStream.builder();
        for (Operand argument : arguments) {
            types.add(argument.type());
            for (int i = 0; i < Words.count(argument.type()); i++) {
                registers.add(argument.register() + i);
            }
        }
        return new Site(
                call,
                call.functionType(),
                types,
                registers.build().toArray(),
                result.register(),
                Words.count(result.type()),
                next,
                pad);
    }

    private Segment.Exit calling(CallSite call, Site site) {
        int callee = values.operand(call.callee()).register();
        boolean replaces = call instanceof CallInst plain && plain.tailKind() == TailCallKind.MUST_TAIL;
        return new Segment.Exit() {
            private long lastAddress;
            private @Nullable Routine last;

            @Override
            public @Nullable Segment next(long[] w, boolean[] p) {
                if (p[callee]) {
                    throw Stop.poison("the callee");
                }
                Routine routine = last;
                if (routine == null || w[callee] != lastAddress) {
                    routine = machine.routineAt(w[callee]);
                    routine.requireFit(site);
                    last = routine;
                    lastAddress = w[callee];
                }
                Segment entry = machine.enter(routine, site, w, p);
                if (replaces && routine.host == null) {
                    machine.dropCaller();
                }
                return entry;
            }
        };
    }

    /** Returns where a jump from the current block leads. */
    private Segment edge(BasicBlock target) {
        return target.instructions().iterator().next() instanceof PhiInst
                ? edges.computeIfAbsent(target, block -> new Segment())
                : blocks[target.index()];
    }

    /** Ends the segment by setting the phis of the target and going there. */
    private void jump(Terminator terminator, BasicBlock target) {
        List<PhiInst> phis = target.phis();
        List<Operand> chosen = new ArrayList<>();
        for (PhiInst phi : phis) {
            Value value = Objects.requireNonNull(
                    incoming.computeIfAbsent(phi, FunctionDecoder::byBlock).get(terminator.block()));
            Operand operand = values.operand(value);
            // All phis change at once, so one that feeds another is saved first.
            if (value instanceof PhiInst other && other.block().equals(target)) {
                Operand saved = code.temporary(operand.type());
                code.move(saved, operand);
                operand = saved;
            }
            chosen.add(operand);
        }
        for (int i = 0; i < phis.size(); i++) {
            code.move(values.operand(phis.get(i)), chosen.get(i));
        }
        end(terminator, Branch.to(blocks[target.index()]));
    }

    private static Map<BasicBlock, Value> byBlock(PhiInst phi) {
        Map<BasicBlock, Value> byBlock = new HashMap<>();
        for (PhiInst.Incoming entry : phi.incoming()) {
            byBlock.put(entry.block(), entry.value());
        }
        return byBlock;
    }

    private void end(IrInstruction instruction, Segment.Exit exit) {
        attribute(instruction);
        sources.add(instruction);
        current.actions = code.actions.toArray(new Action[0]);
        current.sources = sources.toArray(new IrInstruction[0]);
        current.exit = exit;
        code.actions.clear();
        sources.clear();
    }

    /** Makes an instruction the source of the actions that have none yet. */
    private void attribute(IrInstruction instruction) {
        while (sources.size() < code.actions.size()) {
            sources.add(instruction);
        }
    }
}
