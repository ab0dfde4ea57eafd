package io.llvmkit.bitcode.format;

import java.util.List;

/** The records of a module block, and of the small blocks in and around it. */
public final class ModuleCode {
    public static final int VERSION = 1;
    public static final int TRIPLE = 2;
    public static final int DATA_LAYOUT = 3;
    public static final int ASSEMBLY = 4;
    public static final int SECTION = 5;
    public static final int VARIABLE = 7;
    public static final int FUNCTION = 8;
    public static final int COLLECTOR = 11;
    public static final int COMDAT = 12;
    public static final int NAMES_OFFSET = 13;
    public static final int ALIAS = 14;
    public static final int SOURCE_FILE = 16;
    public static final int HASH = 17;
    public static final int IFUNC = 18;

    /** The version in which operands are relative and names lie in the string table, as since LLVM 5. */
    public static final int CURRENT_VERSION = 2;

    // In the identification block.
    public static final int PRODUCER = 1;
    public static final int EPOCH = 2;

    /** The one record of the string table, and of the blocks of bundle tags and sync scopes. */
    public static final int TEXT = 1;

    /** The sync scopes that every module starts with. */
    public static final List<String> FIXED_SCOPES = List.of("singlethread", "");

    // The second field of a variable, above which lies its address space.
    public static final int IS_CONSTANT = 1;
    public static final int HAS_VALUE_TYPE = 2;
    public static final int ADDRESS_SPACE_SHIFT = 2;

    private ModuleCode() {}
}
