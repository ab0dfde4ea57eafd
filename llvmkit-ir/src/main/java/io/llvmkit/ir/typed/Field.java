package io.llvmkit.ir.typed;

/** A field of type {@code F} in the struct {@code S}. Get one from {@link StructToken.Builder#add} or {@link IrStruct}. */
@SuppressWarnings("UnusedTypeParameter") // Only javac needs it.
public final class Field<S, F> {
    private final String name;
    private final int index;
    private final TypeToken<F> token;

    Field(String name, int index, TypeToken<F> token) {
        this.name = name;
        this.index = index;
        this.token = token;
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the position in the struct, counted from 0. */
    public int index() {
        return index;
    }

    /** Returns the type. */
    public TypeToken<F> token() {
        return token;
    }

    @Override
    public String toString() {
        return token + " " + name;
    }
}
