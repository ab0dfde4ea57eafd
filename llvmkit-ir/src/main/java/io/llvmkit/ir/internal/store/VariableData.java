package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.spec.CodeModel;
import org.jspecify.annotations.Nullable;

/** A global variable. Its one operand is its initialiser. */
public final class VariableData extends GlobalData {
    // The sanitizer properties, with the values that bitcode gives them.
    public static final int NO_SANITIZE_ADDRESS = 1;
    public static final int NO_SANITIZE_HWADDRESS = 2;
    public static final int SANITIZE_MEMTAG = 4;
    public static final int SANITIZE_ADDRESS_DYNINIT = 8;

    public int initializer;
    public boolean constant;
    public boolean externallyInitialized;
    public byte sanitizers;
    public @Nullable CodeModel codeModel;

    public VariableData(int valueType) {
        super(valueType);
    }

    @Override
    public Kind kind() {
        return Kind.VARIABLE;
    }

    @Override
    public boolean isDeclaration() {
        return initializer == Ref.NONE;
    }

    @Override
    public int operandCount() {
        return 1;
    }

    @Override
    public int operand(int index) {
        return initializer;
    }

    @Override
    public void setOperand(int index, int value) {
        initializer = value;
    }
}
