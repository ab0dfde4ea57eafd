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
 * The blocks that are written, with abbreviations for their commonest records. They change the size, not the meaning. The
 * fixed widths suit all but the largest functions and modules, in which some records take a longer form.
 */
final class Forms {
    // The widths of fields.
    private static final int OPERAND = 12;
    private static final int ADDRESS = 14;
    private static final int RECENT_OPERAND = 8;
    private static final int TYPE = 11;
    private static final int BLOCK = 11;
    private static final int ALIGNMENT = 3;
    private static final int OPERATION = 4;
    private static final int PREDICATE = 6;
    private static final int FLAGS = 8;
    private static final int GEP_FLAGS = 3;
    private static final int ABSOLUTE_ID = 17;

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

    static final BlockForm ATTACHMENTS = new BlockForm(BlockId.ATTACHMENTS, 3).array(MetadataCode.ATTACHMENT);
    static final PackedForm ONE_ATTACHMENT = ATTACHMENTS.packed(MetadataCode.ATTACHMENT, OPERAND, 6, ABSOLUTE_ID);

    static final BlockForm FUNCTION = new BlockForm(BlockId.FUNCTION, 6)
            .numbers(BodyCode.BLOCK_COUNT, 1)
            .array(BodyCode.CALL)
            .array(BodyCode.INVOKE)
            .array(BodyCode.PHI)
            .array(BodyCode.GEP)
            .numbers(BodyCode.RETURN, 0)
            .numbers(BodyCode.UNREACHABLE, 0)
            .numbers(BodyCode.EXTRACT_VALUE, 2)
            .numbers(BodyCode.SHUFFLE, 3)
            .numbers(BodyCode.LOCATION, 4)
            .numbers(BodyCode.LOCATION, 7)
            .numbers(BodyCode.DEBUG_PLAIN_VALUE, 4)
            .numbers(BodyCode.DEBUG_VALUE, 4)
            .numbers(BodyCode.DEBUG_DECLARE, 4);

    static final PackedForm LOAD = FUNCTION.packed(BodyCode.LOAD, ADDRESS, TYPE, ALIGNMENT, 1);
    static final PackedForm STORE = FUNCTION.packed(BodyCode.STORE, ADDRESS, OPERAND, ALIGNMENT, 1);
    static final PackedForm ALLOCA = FUNCTION.packed(BodyCode.ALLOCA, TYPE + 2, TYPE, ABSOLUTE_ID, 7);
    static final PackedForm UNARY = FUNCTION.packed(BodyCode.UNARY, OPERAND, 1);
    static final PackedForm FLAGGED_UNARY = FUNCTION.packed(BodyCode.UNARY, OPERAND, 1, FLAGS);
    static final PackedForm BINARY = FUNCTION.packed(BodyCode.BINARY, OPERAND, OPERAND, OPERATION);
    static final PackedForm FLAGGED_BINARY = FUNCTION.packed(BodyCode.BINARY, OPERAND, OPERAND, OPERATION, FLAGS);
    static final PackedForm CAST = FUNCTION.packed(BodyCode.CAST, RECENT_OPERAND, TYPE, OPERATION);
    static final PackedForm FLAGGED_CAST = FUNCTION.packed(BodyCode.CAST, RECENT_OPERAND, TYPE, OPERATION, FLAGS);
    static final PackedForm COMPARE = FUNCTION.packed(BodyCode.COMPARE, OPERAND, OPERAND, PREDICATE);
    static final PackedForm FLAGGED_COMPARE = FUNCTION.packed(BodyCode.COMPARE, OPERAND, OPERAND, PREDICATE, FLAGS);
    static final PackedForm SELECT = FUNCTION.packed(BodyCode.SELECT, OPERAND, OPERAND, RECENT_OPERAND);
    static final PackedForm FLAGGED_SELECT = FUNCTION.packed(BodyCode.SELECT, OPERAND, OPERAND, RECENT_OPERAND, FLAGS);
    static final PackedForm GEP_BY_ONE = FUNCTION.packed(BodyCode.GEP, GEP_FLAGS, TYPE, OPERAND, OPERAND);
    static final PackedForm GEP_BY_TWO = FUNCTION.packed(BodyCode.GEP, GEP_FLAGS, TYPE, OPERAND, OPERAND, OPERAND);
    static final PackedForm EXTRACT_ELEMENT = FUNCTION.packed(BodyCode.EXTRACT_ELEMENT, OPERAND, OPERAND);
    static final PackedForm INSERT_ELEMENT = FUNCTION.packed(BodyCode.INSERT_ELEMENT, OPERAND, OPERAND, OPERAND);
    static final PackedForm JUMP = FUNCTION.packed(BodyCode.BRANCH, BLOCK);
    static final PackedForm BRANCH = FUNCTION.packed(BodyCode.BRANCH, BLOCK, BLOCK, RECENT_OPERAND);
    static final PackedForm RETURN = FUNCTION.packed(BodyCode.RETURN, RECENT_OPERAND);
    static final PackedForm SAME_LOCATION = FUNCTION.packed(BodyCode.SAME_LOCATION);

    private Forms() {}
}
