package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ModuleStore;

/** {@code ptrauth (...)}: an address with a signature. */
public final class SignedPointer extends Constant {
    SignedPointer(ModuleStore store, int ref) {
        super(store, ref);
    }

    /** Returns the address that is signed. */
    public Constant pointer() {
        return operandOfKind(ConstantKind.POINTER_AUTHENTICATION, 0);
    }

    /** Returns the number of the key. */
    public IntConstant key() {
        return (IntConstant) operandOfKind(ConstantKind.POINTER_AUTHENTICATION, 1);
    }

    /** Returns the integer discriminator. */
    public IntConstant discriminator() {
        return (IntConstant) operandOfKind(ConstantKind.POINTER_AUTHENTICATION, 2);
    }

    /** Returns the address discriminator, which is null if there is none. */
    public Constant addressDiscriminator() {
        return operandOfKind(ConstantKind.POINTER_AUTHENTICATION, 3);
    }

    /** Returns the deactivation symbol, which is null if there is none. */
    public Constant deactivationSymbol() {
        return operandOfKind(ConstantKind.POINTER_AUTHENTICATION, 4);
    }
}
