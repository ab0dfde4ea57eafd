package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Goes between references in the store and handles. */
final class Handles {
    private Handles() {}

    /** Returns the reference of a value that is to be an operand in a body. Refuses a stale or foreign one. */
    static int ref(Value value, Body body) {
        return value.refIn(body.module(), body);
    }

    /** Returns the reference of a constant of this module, or {@link Ref#NONE} for null. */
    static int ref(@Nullable Constant constant, ModuleStore store) {
        return constant == null ? Ref.NONE : constant.refIn(store, null);
    }

    /** Returns the reference of metadata of this module that mentions nothing local, or {@link Ref#NONE} for null. */
    static int ref(@Nullable Metadata metadata, ModuleStore store) {
        return metadata == null ? Ref.NONE : metadata.refIn(store, null);
    }

    /** Returns the handle of any operand of a body. */
    static Value value(Body body, int ref) {
        int kind = Ref.kind(ref);
        if (kind == Ref.INSTRUCTION) {
            int slot = Ref.index(ref);
            return body.head(slot) == Head.VACANT ? new Placeholder(body, slot) : instruction(body, slot);
        }
        return switch (kind) {
            case Ref.ARGUMENT -> new Argument(body.module(), body.function(), Ref.index(ref));
            case Ref.CONSTANT, Ref.GLOBAL -> constantOrAsm(body.module(), ref);
            case Ref.BLOCK -> LabelValue.of(new BasicBlock(body, Ref.index(ref)));
            default -> new MetadataValue(metadata(body.module(), body, ref));
        };
    }

    /** Passes ask for the same instructions again and again, so while they run, handles are kept. */
    @Inline
    static IrInstruction instruction(Body body, int slot) {
        @Nullable Object[] kept = body.handles;
        if (kept == null) {
            return make(body, slot);
        }
        return slot < kept.length && kept[slot] != null ? (IrInstruction) kept[slot] : makeAndKeep(body, kept, slot);
    }

    private static IrInstruction makeAndKeep(Body body, @Nullable Object[] kept, int slot) {
        @Nullable Object[] room = kept;
        if (slot >= kept.length) {
            room = Arrays.copyOf(kept, 2 * slot + 1);
            body.handles = room;
        }
        IrInstruction made = make(body, slot);
        room[slot] = made;
        return made;
    }

    private static IrInstruction make(Body body, int slot) {
        Opcode opcode = body.opcode(slot);
        return switch (opcode.shape()) {
            case RETURN -> new ReturnInst(body, slot);
            case BRANCH -> new BranchInst(body, slot);
            case SWITCH -> new SwitchInst(body, slot);
            case INDIRECT_BRANCH -> new IndirectBranchInst(body, slot);
            case INVOKE -> new InvokeInst(body, slot);
            case RESUME -> new ResumeInst(body, slot);
            case UNREACHABLE -> new UnreachableInst(body, slot);
            case CLEANUP_RETURN -> new CleanupReturnInst(body, slot);
            case CATCH_RETURN -> new CatchReturnInst(body, slot);
            case CATCH_SWITCH -> new CatchSwitchInst(body, slot);
            case CALL_BRANCH -> new CallBranchInst(body, slot);
            case UNARY -> new UnaryInst(body, slot);
            case BINARY -> new BinaryInst(body, slot);
            case ALLOCA -> new AllocaInst(body, slot);
            case LOAD -> new LoadInst(body, slot);
            case STORE -> new StoreInst(body, slot);
            case GET_ELEMENT_PTR -> new GetElementPtrInst(body, slot);
            case FENCE -> new FenceInst(body, slot);
            case COMPARE_EXCHANGE -> new CompareExchangeInst(body, slot);
            case ATOMIC_RMW -> new AtomicRmwInst(body, slot);
            case CAST -> new CastInst(body, slot);
            case FUNCLET_PAD -> new FuncletPadInst(body, slot);
            case PHI -> new PhiInst(body, slot);
            case CALL -> new CallInst(body, slot);
            case SELECT -> new SelectInst(body, slot);
            case VA_ARG -> new VaArgInst(body, slot);
            case EXTRACT_ELEMENT -> new ExtractElementInst(body, slot);
            case INSERT_ELEMENT -> new InsertElementInst(body, slot);
            case SHUFFLE_VECTOR -> new ShuffleVectorInst(body, slot);
            case EXTRACT_VALUE -> new ExtractValueInst(body, slot);
            case INSERT_VALUE -> new InsertValueInst(body, slot);
            case LANDING_PAD -> new LandingPadInst(body, slot);
            case FREEZE -> new FreezeInst(body, slot);
            case COMPARE -> opcode == Opcode.ICMP ? new IntCompareInst(body, slot) : new FloatCompareInst(body, slot);
        };
    }

    static Optional<IrInstruction> optionalInstruction(Body body, int slot) {
        return slot == Body.NONE ? Optional.empty() : Optional.of(instruction(body, slot));
    }

    static void addCalls(Body body, int block, List<CallSite> calls) {
        Layout layout = body.layout();
        for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
            if (Head.isCall(body.head(slot))) {
                calls.add((CallSite) instruction(body, slot));
            }
        }
    }

    static IrFunction function(Body body) {
        return new IrFunction(body.module(), body.function());
    }

    static Constant constant(ModuleStore store, int ref) {
        return (Constant) constantOrAsm(store, ref);
    }

    static Optional<Constant> optionalConstant(ModuleStore store, int ref) {
        return ref == Ref.NONE ? Optional.empty() : Optional.of(constant(store, ref));
    }

    static Value constantOrAsm(ModuleStore store, int ref) {
        if (Ref.kind(ref) == Ref.GLOBAL) {
            return global(store, store.globals().get(ref));
        }
        return switch (store.constants().kind(ref)) {
            case INTEGER -> new IntConstant(store, ref);
            case FLOAT -> new FloatConstant(store, ref);
            case ZERO -> new ZeroConstant(store, ref);
            case UNDEF -> new UndefConstant(store, ref);
            case POISON -> new PoisonConstant(store, ref);
            case AGGREGATE -> new AggregateConstant(store, ref);
            case BYTES -> new BytesConstant(store, ref);
            case SPLAT -> new SplatConstant(store, ref);
            case EXPRESSION -> new ConstantExpression(store, ref);
            case BLOCK_ADDRESS -> new BlockAddress(store, ref);
            case DSO_LOCAL_EQUIVALENT -> new DsoLocalEquivalent(store, ref);
            case NO_CFI -> new NoCfiConstant(store, ref);
            case POINTER_AUTHENTICATION -> new SignedPointer(store, ref);
            case INLINE_ASM -> new InlineAsm(store, ref);
        };
    }

    static GlobalValue global(ModuleStore store, GlobalData data) {
        return switch (data.kind()) {
            case VARIABLE -> new GlobalVariable(store, (VariableData) data);
            case FUNCTION -> new IrFunction(store, (FunctionData) data);
            case ALIAS -> new GlobalAlias(store, data);
            case IFUNC -> new GlobalIfunc(store, data);
        };
    }

    /** Returns the handle of metadata, which may mention something local only if there is a body. */
    static Metadata metadata(ModuleStore store, @Nullable Body body, int ref) {
        return switch (Ref.kind(ref)) {
            case Ref.NODE -> new MetadataNode(store, ref);
            case Ref.STRING -> new MetadataString(store, ref);
            case Ref.ARGUMENT_LIST -> ArgumentList.read(Objects.requireNonNull(body), Ref.index(ref));
            default ->
                new ValueMetadata(body == null ? constantOrAsm(store, Ref.unwrap(ref)) : value(body, Ref.unwrap(ref)));
        };
    }

    static Optional<MetadataNode> optionalNode(ModuleStore store, int ref) {
        return Ref.isNode(ref) ? Optional.of(new MetadataNode(store, ref)) : Optional.empty();
    }

    static ModuleStore storeOf(ModuleView view) {
        return view instanceof ReadOnlyModule readOnly ? readOnly.store : ((ModuleEditor) view).store;
    }
}
