package io.llvmkit.ir.spec;

/** Something that the text format spells with one word. */
public interface Keyworded {
    /** Returns the word, or the empty string for a default that is spelled by leaving it out. */
    String keyword();
}
