package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.ConstantCode;
import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.TypeCode;
import io.llvmkit.bitcode.format.WideNumbers;
import io.llvmkit.bitcode.stream.BitstreamReader;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.ReadOptions;

/** Holds bitcode to the limits of some {@link ReadOptions}. */
record InputLimits(ReadOptions options) implements BitstreamReader.RecordLimit {
    /** Returns the width of an integer that a field gives. */
    int width(long field) {
        int width = WideNumbers.checkWidth(field);
        require(width, options.maxIntegerWidth(), "size-limit", "an integer", "bits");
        return width;
    }

    void requireDepth(IrType type) {
        require(type.depth(), options.maxNesting(), "nesting-limit", "a type", "levels");
    }

    @Override
    public int alwaysAllowed() {
        return options.maxElements();
    }

    @Override
    public void requireAllowed(int block, long code, int fieldCount) {
        if (block == BlockId.CONSTANTS && (code == ConstantCode.AGGREGATE || code == ConstantCode.NUMBERS)) {
            requireElements(fieldCount, "a constant");
        } else if (block == BlockId.METADATA && (code == MetadataCode.TUPLE || code == MetadataCode.DISTINCT_TUPLE)) {
            requireElements(fieldCount, "a tuple");
        } else if (block == BlockId.TYPES && (code == TypeCode.LITERAL_STRUCT || code == TypeCode.IDENTIFIED_STRUCT)) {
            requireElements(fieldCount - 1, "a struct"); // The first field says whether it is packed.
        }
    }

    private void requireElements(int count, String holder) {
        require(count, options.maxElements(), "size-limit", holder, "elements");
    }

    private static void require(int count, int limit, String rule, String holder, String units) {
        if (count > limit) {
            String message = holder + " has " + count + " " + units + ", which is more than the limit of " + limit;
            throw new LlvmkitException(Diagnostic.error(rule, null, message));
        }
    }
}
