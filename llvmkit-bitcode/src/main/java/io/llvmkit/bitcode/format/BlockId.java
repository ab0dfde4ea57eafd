package io.llvmkit.bitcode.format;

/** The kinds of block. */
public final class BlockId {
    public static final int MODULE = 8;
    public static final int ATTRIBUTE_LISTS = 9;
    public static final int ATTRIBUTE_GROUPS = 10;
    public static final int CONSTANTS = 11;
    public static final int FUNCTION = 12;
    public static final int IDENTIFICATION = 13;
    public static final int NAMES = 14;
    public static final int METADATA = 15;
    public static final int ATTACHMENTS = 16;
    public static final int TYPES = 17;
    public static final int USE_ORDERS = 18;
    public static final int MODULE_PATHS = 19;
    public static final int THIN_SUMMARY = 20;
    public static final int BUNDLE_TAGS = 21;
    public static final int ATTACHMENT_KINDS = 22;
    public static final int STRING_TABLE = 23;
    public static final int FULL_SUMMARY = 24;
    public static final int LINKER_SYMBOLS = 25;
    public static final int SYNC_SCOPES = 26;

    /** The first four bytes of bitcode, as a little-endian number. */
    public static final int MAGIC = 0xdec04342;

    private BlockId() {}
}
