package io.llvmkit.ir.internal.store;

/** An alias or an ifunc. Its one operand is its target: the aliasee, or the resolver. */
public final class AliasData extends GlobalData {
    public int target;
    private final boolean isIfunc;

    public AliasData(int valueType, boolean isIfunc) {
        super(valueType);
        this.isIfunc = isIfunc;
    }

    @Override
    public Kind kind() {
        return isIfunc ? Kind.IFUNC : Kind.ALIAS;
    }

    @Override
    public boolean isDeclaration() {
        return false;
    }

    @Override
    public int operandCount() {
        return 1;
    }

    @Override
    public int operand(int index) {
        return target;
    }

    @Override
    public void setOperand(int index, int constant) {
        target = constant;
    }
}
