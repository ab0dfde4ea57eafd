package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.LlvmkitException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A function, declared or defined. A declaration has arguments, but no blocks. */
public final class IrFunction extends GlobalObject {
    IrFunction(ModuleStore store, FunctionData data) {
        super(store, data);
    }

    /** Returns the types of the result and the parameters. */
    public FunctionType functionType() {
        return (FunctionType) valueType();
    }

    /** Returns the type of the result. */
    public IrType resultType() {
        return functionType().result();
    }

    /** Returns the intrinsic that this function is, by its name. */
    public Optional<Intrinsic> intrinsic() {
        return data().intrinsic(store.strings());
    }

    /** Returns how many parameters there are. */
    public int argumentCount() {
        return store.types().parameterCount(data().valueType);
    }

    /** Returns a parameter. */
    public Argument argument(int index) {
        return new Argument(store, data(), Objects.checkIndex(index, argumentCount()));
    }

    /** Returns the parameters. */
    public List<Argument> arguments() {
        return Views.list(this::argumentCount, this::argument);
    }

    /** Returns a live view of the blocks, in the order in which they are written. */
    public Sequence<BasicBlock> blocks() {
        return new BlockSequence(this, true);
    }

    /** Returns the first block, which the function must have. */
    public BasicBlock entryBlock() {
        int entry = body().layout().firstBlock();
        if (entry == Body.NONE) {
            throw Refusals.of("no-body", Texts.nameOf(this) + " has no blocks");
        }
        return new BasicBlock(body(), entry);
    }

    /** Returns a live view of the instructions of all blocks, in the order in which they are written. */
    public Sequence<IrInstruction> instructions() {
        return new InstructionSequence(this, null, true);
    }

    /** Returns a snapshot of the calls of every kind, in the order in which they are written. */
    public List<CallSite> calls() {
        List<CallSite> calls = new ArrayList<>();
        for (BasicBlock block : blocks()) {
            Handles.addCalls(block.body, block.index(), calls);
        }
        return calls;
    }

    /** Returns a snapshot of the constants and globals that are operands of the instructions, each once. */
    public List<Constant> usedConstants() {
        return isDeclaration() ? List.of() : ConstantUsers.usedBy(body());
    }

    /** Returns the block with a name. */
    public Optional<BasicBlock> block(String name) {
        int ref = find(name);
        return Ref.kind(ref) == Ref.BLOCK ? Optional.of(new BasicBlock(body(), Ref.index(ref))) : Optional.empty();
    }

    /** Returns the instruction or argument with a name. */
    public Optional<LocalValue> value(String name) {
        int ref = find(name);
        return ref == Ref.NONE || Ref.kind(ref) == Ref.BLOCK
                ? Optional.empty()
                : Optional.of((LocalValue) Handles.value(body(), ref));
    }

    /** Returns a number above the {@linkplain IrInstruction#index() index} of every instruction so far. */
    public int instructionIndexLimit() {
        return isDeclaration() ? 0 : body().slotLimit();
    }

    /** Returns the instruction that has this {@linkplain IrInstruction#index() index} now. There must be one. */
    public IrInstruction instructionAt(int index) {
        if (!body().isInstruction(Objects.checkIndex(index, instructionIndexLimit()))) {
            throw Refusals.of("stale-handle", Texts.nameOf(this) + " has no instruction with the index " + index);
        }
        return Handles.instruction(body(), index);
    }

    /** Returns a number above the {@linkplain BasicBlock#index() index} of every block so far. */
    public int blockIndexLimit() {
        return isDeclaration() ? 0 : body().layout().blockLimit();
    }

    /** Returns the block that has this {@linkplain BasicBlock#index() index} now. There must be one. */
    public BasicBlock blockAt(int index) {
        if (!body().layout().isPlaced(Objects.checkIndex(index, blockIndexLimit()))) {
            throw Refusals.of("stale-handle", Texts.nameOf(this) + " has no block with the index " + index);
        }
        return new BasicBlock(body(), index);
    }

    /** Returns the calling convention. */
    public CallingConvention callingConvention() {
        return new CallingConvention(data().callingConvention);
    }

    /** Returns the attributes of the function, its result and its parameters. */
    public AttributeList attributes() {
        return ReadOnlyModule.of(store).attributes.list(data().attributes);
    }

    /** Returns whether the function itself has an attribute. */
    public boolean hasAttribute(AttributeKind kind) {
        return store.attributes().has(store.attributes().functionSet(data().attributes), kind);
    }

    /** Returns what the attributes say that the function may do to memory. */
    public MemoryEffects memoryEffects() {
        return Effects.ofAttributes(store, data().attributes);
    }

    /** Returns the name of the garbage collector, or the empty string. */
    public String garbageCollector() {
        return store.strings().text(data().gc);
    }

    /** Returns the function that handles this one's exceptions. */
    public Optional<Constant> personality() {
        return Handles.optionalConstant(store, data().personality);
    }

    /** Returns the data that lies just before the code. */
    public Optional<Constant> prefix() {
        return Handles.optionalConstant(store, data().prefix);
    }

    /** Returns the data with which the code starts. */
    public Optional<Constant> prologue() {
        return Handles.optionalConstant(store, data().prologue);
    }

    /** Returns the {@code !dbg} attachment, which is a {@code !DISubprogram}. */
    public Optional<MetadataNode> subprogram() {
        return attachment(AttachmentKind.DBG);
    }

    @Override
    FunctionData data() {
        return (FunctionData) super.data();
    }

    /** Returns the body, and refuses a declaration. */
    Body body() {
        Body body = data().body();
        if (body == null) {
            throw onlyDeclared();
        }
        return body;
    }

    private LlvmkitException onlyDeclared() {
        return Refusals.of("no-body", Texts.nameOf(this) + " is only declared");
    }

    private int find(String name) {
        int id = store.strings().find(name);
        return id <= 0 || isDeclaration() ? Ref.NONE : body().names().find(id);
    }
}
