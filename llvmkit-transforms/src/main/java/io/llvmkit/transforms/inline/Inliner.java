package io.llvmkit.transforms.inline;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.analysis.CallGraph;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.transforms.util.ControlFlow;
import io.llvmkit.transforms.util.DeadGlobals;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Replaces direct calls with the callee's body, callees first: those marked {@code alwaysinline}, and for {@code inline} also
 * those that are {@linkplain InlineCost cheap enough}. A local function whose last call goes is erased.
 */
public final class Inliner {
    /** How deep the calls that inlining brings in are followed. Each was turned down once already, in its own function. */
    private static final int MAX_DEPTH = 4;

    /** Inlining moves the rest of the call's block, so blocks are first cut into runs of this many calls. */
    private static final int CALLS_PER_BLOCK = 64;

    /** A function stops growing by choice at this many instructions. */
    private static final int MAX_CALLER_SIZE = 100_000;

    /** A call is cold if it runs less often than this for one call of its function. */
    private static final double COLD_FREQUENCY = 0.02;

    /** A call to decide on, with the functions through whose inlining it got here. */
    private record Site(CallSite call, double frequency, List<IrFunction> history) {}

    private final IrFunction caller;
    private final ModuleEditor module;
    private final boolean weighsCost;
    private final boolean isRecursive;
    private final Deque<Site> sites = new ArrayDeque<>();
    private boolean hasCutBlocks;
    private boolean hasChangedEdges;

    private Inliner(IrFunction caller, ModuleEditor module, boolean weighsCost, boolean isRecursive) {
        this.caller = caller;
        this.module = module;
        this.weighsCost = weighsCost && !caller.hasAttribute(AttributeKind.OPTNONE);
        this.isRecursive = isRecursive;
    }

    /** Returns the pass {@code inline}. */
    public static Transform pass() {
        return Pass.rewriteScc("inline", (scc, module) -> run(scc, module, true));
    }

    /** Returns the pass {@code always-inline}, which also erases the {@code alwaysinline} functions that are left unused. */
    public static Transform alwaysPass() {
        return Pass.rewriteModule("always-inline", Inliner::runAlways).required();
    }

    private static void runAlways(ModuleEditor module) {
        for (CallGraph.Scc scc : CallGraph.ANALYSIS.get(module).bottomUp()) {
            run(scc, module, false);
        }
        DeadGlobals.erase(
                module, global -> global instanceof IrFunction each && each.hasAttribute(AttributeKind.ALWAYSINLINE));
    }

    private static void run(CallGraph.Scc scc, ModuleEditor module, boolean weighsCost) {
        for (IrFunction function : scc.functions()) {
            if (!function.isErased()) {
                new Inliner(function, module, weighsCost, scc.isRecursive()).run();
            }
        }
    }

    private void run() {
        findSites();
        if (sites.isEmpty()) {
            return;
        }
        var legality = new Legality(caller);
        while (!sites.isEmpty()) {
            consider(sites.remove(), legality);
        }
        if (hasChangedEdges) {
            module.eraseUnreachableBlocks(caller);
            ControlFlow.mergeChains(caller, module);
        }
    }

    private void findSites() {
        BasicBlock entry = caller.entryBlock();
        for (BasicBlock block : entry.next().isEmpty()
                ? List.of(entry)
                : ControlFlowGraph.ANALYSIS.get(caller).reversePostOrder()) {
            for (CallSite call : block.calls()) {
                if (isCandidate(call)) {
                    sites.add(new Site(call, frequencyOf(block), List.of()));
                }
            }
        }
    }

    private static double frequencyOf(BasicBlock block) {
        IrFunction function = block.function();
        return block.isEntry() ? 1 : Frequencies.ANALYSIS.get(function).of(block);
    }

    private boolean isCandidate(CallSite call) {
        return call.callee() instanceof IrFunction callee
                && !callee.isDeclaration()
                && !callee.equals(caller)
                && !call.attributes().function().has(AttributeKind.NOINLINE)
                && (isForced(call) || (weighsCost && !callee.hasAttribute(AttributeKind.NOINLINE)));
    }

    private static boolean isForced(CallSite call) {
        return call.hasFunctionAttribute(AttributeKind.ALWAYSINLINE);
    }

    private void consider(Site site, Legality legality) {
        CallSite call = site.call;
        IrFunction callee = call.calledFunction().orElse(null);
        boolean forced = isForced(call);
        if (callee == null || site.history.contains(callee) || !legality.allowsCall(call, callee, forced)) {
            return;
        }
        Map<BasicBlock, BasicBlock> decided = Map.of();
        if (!forced) {
            var cost = new InlineCost(call, callee, site.frequency < COLD_FREQUENCY, isRecursive);
            if (caller.instructionIndexLimit() > MAX_CALLER_SIZE || !cost.isAcceptable()) {
                return;
            }
            decided = cost.decidedBranches();
        }
        if (!legality.allowsBody(call, callee)) {
            return;
        }
        legality.adopt(callee, module);
        CallInlining.Result result = inline(call, callee, decided);
        if (site.history.size() < MAX_DEPTH) {
            addSites(site, callee, result);
        }
        if (callee.linkage().isLocal() && callee.comdat().isEmpty() && !callee.isUsed()) {
            module.erase(callee);
        }
    }

    private CallInlining.Result inline(CallSite call, IrFunction callee, Map<BasicBlock, BasicBlock> decided) {
        if (CallInlining.isStraight(call, callee)) {
            hasChangedEdges |= call instanceof InvokeInst;
            CallSite plain = call instanceof InvokeInst invoke ? module.replaceWithCall(invoke) : call;
            return new CallInlining(plain, callee, module).runStraight();
        }
        if (!hasCutBlocks) {
            cutLongBlocks();
        }
        hasCutBlocks = true;
        hasChangedEdges = true;
        return new CallInlining(call, callee, module).run(decided);
    }

    private void addSites(Site origin, IrFunction callee, CallInlining.Result result) {
        List<IrFunction> history = new ArrayList<>(origin.history);
        history.add(callee);
        for (int i = 0; i < result.calls().size(); i++) {
            CallSite call = result.calls().get(i);
            if (isCandidate(call)) {
                sites.add(new Site(
                        call, origin.frequency * frequencyOf(result.origins().get(i)), history));
            }
        }
    }

    private void cutLongBlocks() {
        BasicBlock block = null;
        int run = 0;
        for (Iterator<Site> rest = sites.descendingIterator(); rest.hasNext(); ) {
            IrInstruction call = rest.next().call.instruction();
            run = call.block().equals(block) ? run + 1 : 1;
            block = call.block();
            if (run % CALLS_PER_BLOCK == 0) {
                module.splitBlock(InsertionPoint.before(call), "");
            }
        }
    }
}
