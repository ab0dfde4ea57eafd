package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StoreAccess;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The way between handles and the store, for llvmkit's other packages. */
final class HandleAccess extends StoreAccess {
    @Override
    public <M> M moduleOf(ModuleStore store, Class<M> moduleClass) {
        return moduleClass.cast(ReadOnlyModule.of(store).owner);
    }

    @Override
    public ModuleStore storeOf(Object moduleOrHandle) {
        if (moduleOrHandle instanceof Value value) {
            return value.store();
        }
        if (moduleOrHandle instanceof BodyEditor editor) {
            return editor.store;
        }
        if (moduleOrHandle instanceof Metadata metadata) {
            return metadata.store;
        }
        return moduleOrHandle instanceof ReadOnlyModule view
                ? view.store
                : bodyOf(moduleOrHandle).module();
    }

    @Override
    public Body bodyOf(Object handle) {
        return handle instanceof IrFunction function ? function.body() : bodyAround(handle);
    }

    @Inline
    private static Body bodyAround(Object handle) {
        if (handle instanceof IrInstruction instruction) {
            return instruction.body;
        }
        if (handle instanceof BasicBlock block) {
            return block.body;
        }
        if (handle instanceof DebugRecord record) {
            return record.body;
        }
        return ((LocalValue) handle).function().body();
    }

    @Override
    public int refOf(Object handle) {
        if (handle instanceof Value value) {
            return value.ref();
        }
        if (handle instanceof BasicBlock block) {
            return Ref.block(block.index());
        }
        return handle instanceof DebugRecord record ? Ref.instruction(record.slot()) : ((Metadata) handle).ref();
    }

    @Override
    public <H> H handleOf(ModuleStore store, @Nullable Body body, int ref, Class<H> handleClass) {
        return handleClass.cast(handleOf(store, body, ref, Value.class.isAssignableFrom(handleClass)));
    }

    @Override
    public <E> E lend(Object lender, Class<E> grade, @Nullable Object function, @Nullable Runnable beforeFirstEdit) {
        BodyEditor from = (BodyEditor) grade.cast(lender);
        boolean wholeModule = grade == ModuleEditor.class;
        if (wholeModule != (function == null)) {
            throw new IllegalArgumentException("a ModuleEditor is lent for the module, and any other for one function");
        }
        FunctionData scope = null;
        if (function instanceof IrFunction only) {
            Handles.ref(only, from.store);
            scope = only.data();
        }
        var permit = new Permit(from.permit, scope, beforeFirstEdit);
        if (wholeModule) {
            return grade.cast(new ModuleEditor(from.store, permit));
        }
        return grade.cast(
                grade == CfgEditor.class ? new CfgEditor(from.store, permit) : new BodyEditor(from.store, permit));
    }

    @Override
    public void requireActive(Object editor) {
        ((BodyEditor) editor).permit.checkActive();
    }

    @Override
    public Object viewOf(Object module) {
        return ReadOnlyModule.of(storeOf(module));
    }

    @Override
    public BooleanSupplier restorerOf(Object function) {
        return new Checkpoint(ReadOnlyModule.of(storeOf(function)).owner, bodyOf(function))::restoreIfPossible;
    }

    @Override
    public void revoke(Object editor) {
        ((BodyEditor) editor).permit.revoke();
    }

    private static Object handleOf(ModuleStore store, @Nullable Body body, int ref, boolean asValue) {
        if (Ref.isMetadata(ref)) {
            Metadata metadata = Handles.metadata(store, body, ref);
            return asValue ? metadata.asValue() : metadata;
        }
        if (Ref.isConstant(ref)) {
            return Handles.constantOrAsm(store, ref);
        }
        Body home = Objects.requireNonNull(body);
        if (Ref.kind(ref) == Ref.BLOCK && !asValue) {
            return new BasicBlock(home, Ref.index(ref));
        }
        boolean isRecord = Ref.kind(ref) == Ref.INSTRUCTION && Head.isDebugRecord(home.head(Ref.index(ref)));
        return isRecord ? new DebugRecord(home, Ref.index(ref)) : Handles.value(home, ref);
    }
}
