package io.llvmkit.ir.type;

import java.util.Locale;

/** The families of types, with the rules for where each may appear. */
public enum TypeKind {
    /** {@code void}. */
    VOID,
    /** {@code label}. */
    LABEL,
    /** {@code metadata}. */
    METADATA,
    /** {@code token}. */
    TOKEN,
    /** {@code x86_amx}. */
    X86_AMX,
    /** {@code half}. */
    HALF,
    /** {@code bfloat}. */
    BFLOAT,
    /** {@code float}. */
    FLOAT,
    /** {@code double}. */
    DOUBLE,
    /** {@code x86_fp80}. */
    X86_FP80,
    /** {@code fp128}. */
    FP128,
    /** {@code ppc_fp128}. */
    PPC_FP128,
    /** An {@link IntegerType}. */
    INTEGER,
    /** A {@link PointerType}. */
    POINTER,
    /** A {@link VectorType} of a fixed length. */
    FIXED_VECTOR,
    /** A {@link VectorType} whose length is a multiple of {@code vscale}. */
    SCALABLE_VECTOR,
    /** An {@link ArrayType}. */
    ARRAY,
    /** A {@link StructType}. */
    STRUCT,
    /** A {@link FunctionType}. */
    FUNCTION,
    /** A {@link TargetExtensionType}. */
    TARGET_EXTENSION;

    private final String keyword = name().toLowerCase(Locale.ROOT);

    /** Returns whether the kind has only one type, which is written as one keyword. */
    public boolean isPlain() {
        return compareTo(INTEGER) < 0;
    }

    /**
     * Returns the keyword of a {@linkplain #isPlain() plain} kind.
     *
     * @throws IllegalStateException for any other kind
     */
    public String keyword() {
        if (!isPlain()) {
            throw new IllegalStateException("types of kind " + this + " have no single keyword");
        }
        return keyword;
    }

    /** Returns whether this is one of the floating-point kinds. */
    public boolean isFloat() {
        return compareTo(HALF) >= 0 && compareTo(PPC_FP128) <= 0;
    }

    /** Returns whether this is a fixed or a scalable vector. */
    public boolean isVector() {
        return this == FIXED_VECTOR || this == SCALABLE_VECTOR;
    }

    /** Returns whether this is an array or a struct. */
    public boolean isAggregate() {
        return this == ARRAY || this == STRUCT;
    }

    /** Returns whether a value can have such a type. An opaque struct is the exception that its kind cannot show. */
    public boolean isFirstClass() {
        return this != VOID && this != FUNCTION;
    }

    /** Returns whether an array can hold such a type. */
    public boolean isValidArrayElement() {
        return isValidStructField() && this != X86_AMX;
    }

    /** Returns whether a struct can hold such a type. */
    public boolean isValidStructField() {
        return isValidParameter() && this != METADATA && this != TOKEN;
    }

    /**
     * Returns whether a vector can hold such a type. It can also hold a target extension type that has the property
     * {@link TargetExtensionType.Property#CAN_BE_VECTOR_ELEMENT}.
     */
    public boolean isValidVectorElement() {
        return this == INTEGER || this == POINTER || isFloat();
    }

    /** Returns whether a function can take such a type. An opaque struct is the exception that its kind cannot show. */
    public boolean isValidParameter() {
        return isFirstClass() && this != LABEL;
    }

    /** Returns whether a function can return such a type. */
    public boolean isValidResult() {
        return this != FUNCTION && this != LABEL && this != METADATA;
    }
}
