package io.llvmkit.ir;

import io.llvmkit.ir.type.IrType;
import java.util.HashMap;
import java.util.Map;

/**
 * A variable of the source language, which can be set many times and needs no memory. Get one from
 * {@link FunctionBuilder#variable}. When the builder closes, it places the phis that merge the variable's values.
 *
 * <p>A variable is read and set where its builder stands, which must be the end of a block's code. Blocks may be built in any
 * order, but one in which a variable was used must not be merged into another before the builder closes.
 */
public final class Variable {
    final int type;

    /** The value that the variable has at the end of each block, so far, where the block has read or set it. */
    final Map<BasicBlock, Value> lastValues = new HashMap<>();

    private final Variables owner;
    private final String name;

    Variable(Variables owner, String name, int type) {
        this.owner = owner;
        this.name = name;
        this.type = type;
    }

    /** Returns the name, which the variable's phis get. */
    public String name() {
        return name;
    }

    /** Returns the type of the variable's values. */
    public IrType type() {
        return owner.typeOf(this);
    }

    /**
     * Returns the value that the variable has here, which is {@code poison} along a path that never set it. One that comes
     * from another block is a {@link Placeholder}, which the builder resolves when it closes.
     */
    public Value get() {
        return owner.read(this);
    }

    /** Gives the variable a value of its type, from here on. */
    public void set(Value value) {
        owner.write(this, value);
    }

    @Override
    public String toString() {
        return type() + " " + name;
    }
}
