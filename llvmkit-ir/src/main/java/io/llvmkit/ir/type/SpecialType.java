package io.llvmkit.ir.type;

/** The types that are one keyword and are not numbers. */
public enum SpecialType implements IrType {
    /** The result of a function that returns nothing. */
    VOID(TypeKind.VOID),
    /** The type of a basic block used as an operand. */
    LABEL(TypeKind.LABEL),
    /** The type of metadata passed to an intrinsic. */
    METADATA(TypeKind.METADATA),
    /** A value whose origin may not be hidden behind a phi or a select. */
    TOKEN(TypeKind.TOKEN),
    /** A tile register of x86's matrix extensions. */
    X86_AMX(TypeKind.X86_AMX);

    private final TypeKind kind;

    SpecialType(TypeKind kind) {
        this.kind = kind;
    }

    @Override
    public TypeKind kind() {
        return kind;
    }

    @Override
    public boolean isSized() {
        return this == X86_AMX;
    }

    @Override
    public String toString() {
        return kind.keyword();
    }
}
