package io.llvmkit.ir.internal.schema;

import io.llvmkit.ir.spec.NodeKind;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One field of a kind of debug node: how it is spelled, limited, stored and printed.
 *
 * <p>A field is stored as one int, in which 0 means its default. {@link ValueKind} says what the int holds. There is one
 * object for each field of each kind.
 */
public final class NodeField {
    /** What a field holds, and how that maps to the stored int. */
    public enum ValueKind {
        /** A node, string or wrapped constant. Stored as its reference; {@code null} is 0. */
        METADATA,
        /** Stored as a reference to a metadata string. The empty string is 0, unless {@link #keepsZero()}. */
        STRING,
        /** Metadata in braces. Stored as a reference to a uniqued tuple; the empty list is 0. */
        LIST,
        /**
         * An unsigned 64-bit number or metadata. A number, 0 too, is stored as a reference to a wrapped {@code i64}. A
         * wrapped integer prints as a number, and not at all if it is 0.
         */
        UNSIGNED_OR_METADATA,
        /** A signed 64-bit number or metadata. A number, 0 too, is stored as a reference to a wrapped {@code i64}. */
        SIGNED_OR_METADATA,
        /** As {@link #SIGNED_OR_METADATA}, but a number prints as the constant that it is stored as: {@code i64 5}. */
        SIGNED_AS_METADATA,
        /** A signed 64-bit number or metadata. A number is stored as {@code !DIExpression(DW_OP_consts, n)}. */
        SIGNED_AS_EXPRESSION,
        /**
         * An unsigned number, {@linkplain #truncate truncated}. Stored as a reference to a wrapped {@code i64}, which is
         * no operand. The number 0 is stored as 0, unless {@link #keepsZero()}.
         */
        WIDE_UNSIGNED,
        /**
         * A number of any size. Stored as a reference to a wrapped integer of the width that the reader found, which is no
         * operand. Its sign is read from the node's {@code isUnsigned} or {@code encoding}.
         */
        BIG_INTEGER,
        /** An unsigned number. This kind and those below are stored by {@link #encode}. */
        UNSIGNED,
        /** A signed number. */
        SIGNED,
        /** {@code true} (1) or {@code false} (0). */
        BOOLEAN,
        /** A name from {@link #constants()}, or a number. */
        ENUM,
        /** Names from {@link #constants()} and numbers, joined by {@code |}. */
        FLAGS;

        /** Returns whether the stored int is a reference to metadata. */
        public boolean isReference() {
            return compareTo(BIG_INTEGER) <= 0;
        }
    }

    /** When a field is printed. {@link #isPrinted} applies the rule. */
    public enum PrintRule {
        UNLESS_DEFAULT,
        ALWAYS,
        NEVER,
        WITH_CHECKSUM_KIND,
        IF_VIRTUAL,
        IF_AUTHENTICATED,
        IF_RATIONAL,
        UNLESS_RATIONAL
    }

    private final NodeKind owner;
    private final int index;
    private final Row row;

    NodeField(NodeKind owner, int index, Row row) {
        this.owner = owner;
        this.index = index;
        this.row = row;
    }

    /** Returns the field or alias with a name. Keep it in a constant where speed matters. */
    public static NodeField of(NodeKind kind, String name) {
        NodeField field = NodeSchema.of(kind).findField(name);
        if (field == null) {
            throw new IllegalArgumentException("!" + kind.keyword() + " has no field '" + name + "'");
        }
        return field;
    }

    /** Returns the kind of node that has this field. */
    public NodeKind owner() {
        return owner;
    }

    /** Returns the place in {@link NodeSchema#textFields()}. */
    public int index() {
        return index;
    }

    /** Returns this field's bit in a set of fields. */
    public int bit() {
        return 1 << index;
    }

    /** Returns the label, without its colon. */
    public String name() {
        return row.name;
    }

    /** Returns what the field holds. */
    public ValueKind valueKind() {
        return row.kind;
    }

    /** Returns the family of an enum or a flag set, or null for other fields. */
    public @Nullable DebugConstants constants() {
        return row.constants;
    }

    /** Returns the least number that text may give. */
    public long min() {
        return row.min;
    }

    /** Returns the greatest number that text may give. It is unsigned unless the value kind is signed. */
    public long limit() {
        return row.limit;
    }

    /** Returns the number that a field left out stands for. Where that is -1, it means "none". */
    public int defaultValue() {
        return row.defaultValue;
    }

    /** Returns whether text must give this field. */
    public boolean isRequired() {
        return row.required;
    }

    /** Returns whether text may give {@code null} or, for a string, {@code ""}. */
    public boolean allowsNull() {
        return row.allowsNull;
    }

    /** Returns whether an empty string or the number 0 differs from leaving the field out, and so is stored. */
    public boolean keepsZero() {
        return row.keepsZero;
    }

    /** Returns whether only text has this field, which {@link NodeSchema#normalize} folds into another. */
    public boolean isAlias() {
        return row.alias;
    }

    /** Returns the position among the operands of LLVM's node, or -1. A list's elements start at its position. */
    public int operand() {
        return row.operand;
    }

    /** Returns the kinds of node that valid debug information has here, or the empty set if any metadata will do. */
    public Set<NodeKind> targets() {
        return Collections.unmodifiableSet(row.targets);
    }

    /** Returns when the field is printed. */
    public PrintRule printRule() {
        return row.printRule;
    }

    /** Returns whether the field is printed in a node with these stored fields, by index. */
    public boolean isPrinted(int[] stored) {
        return NodeQuirks.isPrinted(this, stored);
    }

    /** Drops the high bits of a number that text may give but LLVM does not keep. */
    public long truncate(long value) {
        return value & -1L >>> (Long.SIZE - row.keptBits);
    }

    /** Returns the stored form of a number, boolean, enum or flag set: its 32 bits XOR the default. */
    public int encode(long value) {
        return (int) truncate(value) ^ row.defaultValue;
    }

    /** Undoes {@link #encode}. */
    public long decode(int stored) {
        int value = stored ^ row.defaultValue;
        return row.kind == ValueKind.SIGNED ? value : Integer.toUnsignedLong(value);
    }

    @Override
    public String toString() {
        return owner.keyword() + '.' + row.name;
    }

    /** A row of {@link NodeTables}. It is not changed once it belongs to a field. */
    static final class Row {
        private final String name;
        private final ValueKind kind;
        private final int operand;
        private final Set<NodeKind> targets = EnumSet.noneOf(NodeKind.class);
        private @Nullable DebugConstants constants;
        private PrintRule printRule = PrintRule.UNLESS_DEFAULT;
        private long min;
        private long limit = -1;
        private int keptBits = Long.SIZE;
        private int defaultValue;
        private boolean required;
        private boolean allowsNull = true;
        private boolean keepsZero;
        private boolean alias;

        Row(String name, ValueKind kind, int operand) {
            this.name = name;
            this.kind = kind;
            this.operand = operand;
        }

        Row between(long least, long greatest) {
            min = least;
            limit = greatest;
            return this;
        }

        Row keptBits(int bits) {
            keptBits = bits;
            return this;
        }

        Row byDefault(int value) {
            defaultValue = value;
            return this;
        }

        Row required() {
            required = true;
            return this;
        }

        Row notNull() {
            allowsNull = false;
            return this;
        }

        Row keepsZero() {
            keepsZero = true;
            return this;
        }

        Row printed(PrintRule rule) {
            printRule = rule;
            return this;
        }

        Row always() {
            printRule = PrintRule.ALWAYS;
            return this;
        }

        Row alias() {
            alias = true;
            printRule = PrintRule.NEVER;
            return this;
        }

        Row of(DebugConstants family) {
            constants = family;
            limit = family.limit();
            return this;
        }

        Row to(NodeKind... kinds) {
            Collections.addAll(targets, kinds);
            return this;
        }
    }
}
