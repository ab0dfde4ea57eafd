package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.ConstantCode;
import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.format.NodeRecord;
import io.llvmkit.bitcode.format.TypeCode;
import io.llvmkit.bitcode.stream.BlockForm;
import io.llvmkit.bitcode.stream.PackedForm;
import io.llvmkit.ir.spec.NodeKind;

/**
 * The blocks that are written, with abbreviations for their commonest records. They change the size, not the meaning.
 *
 * <p>Fixed widths are quick to write and to read, but one width for all operands would waste much room. So an instruction
 * has four <em>tiers</em> of packed forms: its first operand is narrow or wide, and so are all its other fields. What fits
 * none takes a longer form.
 */
final class Forms {
    // The index of a tier is a sum of these.
    static final int WIDE_FIRST = 1;
    static final int WIDE_OTHERS = 2;

    private static final int TIERS = 4;
    private static final int NARROW = 6;

    /** The bits of a field: {@code narrow}, except in the tiers that have {@code widener}. */
    private record Width(int narrow, int widener, int wide) {}

    private static final Width FIRST = new Width(NARROW, WIDE_FIRST, 13);
    private static final Width OTHER = new Width(NARROW, WIDE_OTHERS, 13);
    private static final Width OTHER_TYPE = new Width(NARROW, WIDE_OTHERS, 12);
    private static final Width OPERAND = fixed(12);
    private static final Width RECENT = fixed(8);
    private static final Width TYPE = fixed(11);
    private static final Width ALIGNMENT = fixed(3);
    private static final Width OPERATION = fixed(4);
    private static final Width PREDICATE = fixed(6);
    private static final Width FLAGS = fixed(8);
    private static final Width GEP_FLAGS = fixed(3);
    private static final Width BIT = fixed(1);

    static final BlockForm IDENTIFICATION = new BlockForm(BlockId.IDENTIFICATION);
    static final BlockForm MODULE = new BlockForm(BlockId.MODULE, 4)
            .text(ModuleCode.ASSEMBLY, 0)
            .numbers(ModuleCode.COMDAT, 3)
            .array(ModuleCode.VARIABLE)
            .array(ModuleCode.FUNCTION);
    static final BlockForm ATTRIBUTE_LISTS = new BlockForm(BlockId.ATTRIBUTE_LISTS);
    static final BlockForm ATTRIBUTE_GROUPS = new BlockForm(BlockId.ATTRIBUTE_GROUPS);
    static final BlockForm ATTACHMENT_KINDS = new BlockForm(BlockId.ATTACHMENT_KINDS);
    static final BlockForm BUNDLE_TAGS = new BlockForm(BlockId.BUNDLE_TAGS);
    static final BlockForm SYNC_SCOPES = new BlockForm(BlockId.SYNC_SCOPES);
    static final BlockForm USE_ORDERS = new BlockForm(BlockId.USE_ORDERS);
    static final BlockForm STRING_TABLE = new BlockForm(BlockId.STRING_TABLE, 3).blob(ModuleCode.TEXT, 0);

    static final BlockForm TYPES = new BlockForm(BlockId.TYPES, 4)
            .text(TypeCode.NAME, 0)
            .array(TypeCode.FUNCTION)
            .array(TypeCode.IDENTIFIED_STRUCT);

    static final BlockForm CONSTANTS = new BlockForm(BlockId.CONSTANTS, 4)
            .numbers(ConstantCode.SET_TYPE, 1)
            .numbers(ConstantCode.INTEGER, 1)
            .numbers(ConstantCode.FLOAT, 1)
            .array(ConstantCode.AGGREGATE)
            .array(ConstantCode.NUMBERS)
            .text(ConstantCode.STRING, 0)
            .text(ConstantCode.TERMINATED_STRING, 0);

    static final BlockForm METADATA = new BlockForm(BlockId.METADATA, 4)
            .blob(MetadataCode.STRINGS, 2)
            .numbers(MetadataCode.VALUE, 2)
            .array(MetadataCode.TUPLE)
            .array(MetadataCode.DISTINCT_TUPLE)
            .numbers(NodeRecord.codeOf(NodeKind.DI_LOCATION), 5)
            .numbers(NodeRecord.codeOf(NodeKind.DI_LEXICAL_BLOCK), 5)
            .array(NodeRecord.codeOf(NodeKind.DI_LOCAL_VARIABLE))
            .array(NodeRecord.codeOf(NodeKind.DI_SUBPROGRAM))
            .array(NodeRecord.codeOf(NodeKind.DI_DERIVED_TYPE));

    static final BlockForm NAMES =
            new BlockForm(BlockId.NAMES, 4).text(BodyCode.VALUE_NAME, 1).text(BodyCode.BLOCK_NAME, 1);

    static final BlockForm ATTACHMENTS = new BlockForm(BlockId.ATTACHMENTS, 3)
            .numbers(MetadataCode.ATTACHMENT, 3)
            .array(MetadataCode.ATTACHMENT);
    static final PackedForm ONE_ATTACHMENT = ATTACHMENTS.packed(MetadataCode.ATTACHMENT, 12, 6, 17);

    /** With the packed forms below, this has all the abbreviations that six bits can tell apart. */
    static final BlockForm FUNCTION = new BlockForm(BlockId.FUNCTION, 6)
            .array(BodyCode.CALL)
            .array(BodyCode.PHI)
            .array(BodyCode.GEP)
            .numbers(BodyCode.LOAD, 4)
            .numbers(BodyCode.STORE, 4)
            .numbers(BodyCode.BINARY, 3)
            .numbers(BodyCode.BINARY, 4)
            .numbers(BodyCode.RETURN, 0)
            .numbers(BodyCode.UNREACHABLE, 0)
            .numbers(BodyCode.LOCATION, 4)
            .numbers(BodyCode.LOCATION, 7)
            .numbers(BodyCode.DEBUG_PLAIN_VALUE, 4)
            .numbers(BodyCode.DEBUG_DECLARE, 4);

    static final PackedForm SAME_LOCATION = FUNCTION.packed(BodyCode.SAME_LOCATION);
    static final PackedForm ALLOCA = FUNCTION.packed(BodyCode.ALLOCA, 13, 11, 17, 7);

    static final PackedForm[] LOAD =
            tiers(BodyCode.LOAD, new Width(NARROW, WIDE_FIRST, 14), OTHER_TYPE, ALIGNMENT, BIT);
    static final PackedForm[] STORE = tiers(BodyCode.STORE, OTHER, FIRST, ALIGNMENT, BIT);
    static final PackedForm[] UNARY = tiers(BodyCode.UNARY, RECENT, BIT);
    static final PackedForm[] FLAGGED_UNARY = tiers(BodyCode.UNARY, RECENT, BIT, FLAGS);
    static final PackedForm[] BINARY = tiers(BodyCode.BINARY, FIRST, OTHER, OPERATION);
    static final PackedForm[] FLAGGED_BINARY = tiers(BodyCode.BINARY, FIRST, OTHER, OPERATION, FLAGS);
    static final PackedForm[] CAST = tiers(BodyCode.CAST, RECENT, OTHER_TYPE, OPERATION);
    static final PackedForm[] FLAGGED_CAST = tiers(BodyCode.CAST, RECENT, OTHER_TYPE, OPERATION, FLAGS);
    static final PackedForm[] COMPARE = tiers(BodyCode.COMPARE, FIRST, OTHER, PREDICATE);
    static final PackedForm[] FLAGGED_COMPARE = tiers(BodyCode.COMPARE, RECENT, OTHER, PREDICATE, FLAGS);
    static final PackedForm[] SELECT = tiers(BodyCode.SELECT, OPERAND, OPERAND, RECENT);
    static final PackedForm[] FLAGGED_SELECT = tiers(BodyCode.SELECT, OPERAND, OPERAND, RECENT, FLAGS);
    static final PackedForm[] GEP_BY_ONE = tiers(BodyCode.GEP, GEP_FLAGS, TYPE, FIRST, OTHER);
    static final PackedForm[] GEP_BY_TWO = tiers(
            BodyCode.GEP,
            GEP_FLAGS,
            TYPE,
            new Width(NARROW, WIDE_FIRST, 12),
            new Width(NARROW + 1, WIDE_OTHERS, 12),
            new Width(NARROW + 1, WIDE_OTHERS, 12));
    static final PackedForm[] EXTRACT_ELEMENT = tiers(BodyCode.EXTRACT_ELEMENT, RECENT, OPERAND);
    static final PackedForm[] INSERT_ELEMENT = tiers(BodyCode.INSERT_ELEMENT, OPERAND, RECENT, OPERAND);
    static final PackedForm[] RETURN = tiers(BodyCode.RETURN, OPERAND);
    static final PackedForm[] JUMP = tiers(BodyCode.BRANCH, OTHER);
    static final PackedForm[] BRANCH = tiers(BodyCode.BRANCH, OTHER, OTHER, fixed(7));

    private Forms() {}

    /** Returns the tier of a branch, given the union of the bits of its targets. */
    static int tierOfBlocks(int ids) {
        return Math.min(ids >>> NARROW, 1) * WIDE_OTHERS;
    }

    private static Width fixed(int bits) {
        return new Width(bits, 0, bits);
    }

    /** Tiers that do not differ share one form. */
    private static PackedForm[] tiers(int code, Width... fields) {
        var forms = new PackedForm[TIERS];
        for (int tier = 0; tier < TIERS; tier++) {
            int[] widths = new int[fields.length];
            int effective = 0;
            for (int i = 0; i < widths.length; i++) {
                effective |= tier & fields[i].widener;
                widths[i] = (tier & fields[i].widener) == 0 ? fields[i].narrow : fields[i].wide;
            }
            forms[tier] = effective == tier ? FUNCTION.packed(code, widths) : forms[effective];
        }
        return forms;
    }
}
