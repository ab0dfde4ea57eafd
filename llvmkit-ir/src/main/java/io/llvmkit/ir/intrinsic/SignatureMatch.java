package io.llvmkit.ir.intrinsic;

import io.llvmkit.ir.type.IrType;
import java.util.List;

/** Whether a function type is one that an intrinsic can have. */
public sealed interface SignatureMatch {
    /**
     * It is.
     *
     * @param overloads the types that the signature leaves open, in the order of the name's suffixes
     */
    record Matched(List<IrType> overloads) implements SignatureMatch {
        /** Copies the list. */
        public Matched {
            overloads = List.copyOf(overloads);
        }
    }

    /**
     * It is not.
     *
     * @param parameter the index of the parameter, from 0, if the part is {@link Part#PARAMETER}; otherwise -1
     * @param message names the intrinsic, the position, what it needs there and what was found
     */
    record Mismatch(Part part, int parameter, String message) implements SignatureMatch {}

    /** The part of a function type that does not fit. */
    enum Part {
        /** The type of the result. */
        RESULT,
        /** The type of one parameter. */
        PARAMETER,
        /** The number of parameters. */
        PARAMETER_COUNT,
        /** The presence or absence of {@code ...}. */
        VARARGS
    }
}
