package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.type.IrType;
import java.util.List;

/** Changes the instructions of a function, but not its blocks or edges. A refused call changes nothing. */
public sealed class BodyEditor permits CfgEditor {
    final ModuleStore store;
    final Permit permit;

    BodyEditor(ModuleStore store, Permit permit) {
        this.store = store;
        this.permit = permit;
    }

    /** Returns the factory of the module's constants. */
    public Constants constants() {
        return ReadOnlyModule.of(store).constants;
    }

    /** Returns the factory of the module's metadata. */
    public MetadataFactory metadata() {
        return ReadOnlyModule.of(store).metadata;
    }

    /** Returns the declaration of an intrinsic with these overloads, which is added if it is new. Safe for many threads. */
    public final IrFunction declareIntrinsic(Intrinsic intrinsic, List<? extends IrType> overloads) {
        permit.checkActive();
        return IntrinsicDeclarations.declare(store, intrinsic, overloads);
    }

    /** Gives an instruction or an argument a name, with a number after it if that is taken. The empty string is no name. */
    public final void setName(LocalValue value, String name) {
        Inserter.name(edit(value), value.ref(), name);
    }

    /** Adds an entry to a phi. */
    public final void addIncoming(PhiInst phi, Value value, BasicBlock predecessor) {
        Body body = edit(phi);
        int ref = Handles.ref(value, body);
        int block = predecessor.refIn(body);
        Refusals.requireType(value, phi.typeId(), "an incoming value");
        body.addOperand(phi.slot(), ref);
        body.addOperand(phi.slot(), block);
    }

    /** Announces an edit of the body that a value belongs to, and returns that body. */
    final Body edit(LocalValue value) {
        value.ref();
        Body body = value.bodyOrNull();
        return permit.check(body != null ? body : value.function().body());
    }
}
