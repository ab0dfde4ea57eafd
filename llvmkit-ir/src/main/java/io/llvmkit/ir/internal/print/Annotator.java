package io.llvmkit.ir.internal.print;

/** Gives the comments with which {@link IrText#function} annotates a body. */
public interface Annotator {
    /** Adds nothing. */
    Annotator NONE = new Annotator() {};

    /** Returns the comment for the lines under a block's label, without semicolons, or the empty string. */
    default String block(int block) {
        return "";
    }

    /** Returns the comment for the end of an instruction's line, without a semicolon, or the empty string. */
    default String instruction(int slot) {
        return "";
    }
}
