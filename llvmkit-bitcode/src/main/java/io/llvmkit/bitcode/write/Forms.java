package io.llvmkit.bitcode.write;

import static io.llvmkit.bitcode.stream.Abbreviation.withCode;

import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.ConstantCode;
import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.format.NodeRecord;
import io.llvmkit.bitcode.format.TypeCode;
import io.llvmkit.bitcode.stream.Abbreviation;
import io.llvmkit.bitcode.stream.BlockForm;
import io.llvmkit.ir.spec.NodeKind;

/** The blocks that are written, with abbreviations for their commonest records. They change the size, not the meaning. */
final class Forms {
    static final BlockForm IDENTIFICATION = new BlockForm(BlockId.IDENTIFICATION);
    static final BlockForm MODULE = new BlockForm(
            BlockId.MODULE,
            bytes(ModuleCode.ASSEMBLY),
            withCode(ModuleCode.VARIABLE)
                    .numbers(3)
                    .fixed(2)
                    .numbers(1)
                    .fixed(5)
                    .fixed(3)
                    .literal(0),
            withCode(ModuleCode.VARIABLE).arrayOf().numbers(1),
            withCode(ModuleCode.FUNCTION).arrayOf().numbers(1));
    static final BlockForm ATTRIBUTE_LISTS = new BlockForm(BlockId.ATTRIBUTE_LISTS);
    static final BlockForm ATTRIBUTE_GROUPS = new BlockForm(BlockId.ATTRIBUTE_GROUPS);
    static final BlockForm ATTACHMENT_KINDS = new BlockForm(BlockId.ATTACHMENT_KINDS);
    static final BlockForm BUNDLE_TAGS = new BlockForm(BlockId.BUNDLE_TAGS);
    static final BlockForm SYNC_SCOPES = new BlockForm(BlockId.SYNC_SCOPES);
    static final BlockForm USE_ORDERS = new BlockForm(BlockId.USE_ORDERS);
    static final BlockForm STRING_TABLE =
            new BlockForm(BlockId.STRING_TABLE, withCode(ModuleCode.TEXT).blob());

    static final BlockForm TYPES = new BlockForm(
            BlockId.TYPES,
            withCode(TypeCode.NAME).arrayOf().char6(),
            bytes(TypeCode.NAME),
            withCode(TypeCode.FUNCTION).fixed(1).arrayOf().numbers(1),
            withCode(TypeCode.IDENTIFIED_STRUCT).fixed(1).arrayOf().numbers(1));

    static final BlockForm CONSTANTS = new BlockForm(
            BlockId.CONSTANTS,
            withCode(ConstantCode.SET_TYPE).numbers(1),
            withCode(ConstantCode.INTEGER).numbers(1),
            withCode(ConstantCode.FLOAT).numbers(1),
            withCode(ConstantCode.ZERO),
            withCode(ConstantCode.POISON),
            withCode(ConstantCode.AGGREGATE).arrayOf().numbers(1),
            withCode(ConstantCode.NUMBERS).arrayOf().numbers(1),
            bytes(ConstantCode.STRING),
            withCode(ConstantCode.TERMINATED_STRING).arrayOf().char6(),
            withCode(ConstantCode.TERMINATED_STRING).arrayOf().fixed(7),
            bytes(ConstantCode.TERMINATED_STRING));

    static final BlockForm METADATA = new BlockForm(
            BlockId.METADATA,
            withCode(MetadataCode.STRINGS).numbers(2).blob(),
            withCode(MetadataCode.VALUE).numbers(2),
            withCode(MetadataCode.TUPLE).arrayOf().numbers(1),
            withCode(NodeRecord.codeOf(NodeKind.DI_LOCATION)).fixed(1).numbers(4));

    static final BlockForm NAMES = new BlockForm(
            BlockId.NAMES,
            withCode(BodyCode.VALUE_NAME).numbers(1).arrayOf().char6(),
            withCode(BodyCode.VALUE_NAME).numbers(1).arrayOf().fixed(Byte.SIZE),
            withCode(BodyCode.BLOCK_NAME).numbers(1).arrayOf().char6(),
            withCode(BodyCode.BLOCK_NAME).numbers(1).arrayOf().fixed(Byte.SIZE));

    static final BlockForm ATTACHMENTS = new BlockForm(
            BlockId.ATTACHMENTS,
            withCode(MetadataCode.ATTACHMENT).numbers(3),
            withCode(MetadataCode.ATTACHMENT).arrayOf().numbers(1));

    static final BlockForm FUNCTION = new BlockForm(
            BlockId.FUNCTION,
            withCode(BodyCode.BLOCK_COUNT).numbers(1),
            withCode(BodyCode.LOAD).numbers(2).fixed(3).fixed(1),
            withCode(BodyCode.STORE).numbers(2).fixed(3).fixed(1),
            withCode(BodyCode.ALLOCA).numbers(3).fixed(7),
            withCode(BodyCode.BINARY).numbers(2).fixed(4),
            withCode(BodyCode.BINARY).numbers(2).fixed(4).numbers(1),
            withCode(BodyCode.CAST).numbers(2).fixed(4),
            withCode(BodyCode.COMPARE).numbers(2).fixed(6),
            withCode(BodyCode.GEP).fixed(3).numbers(3),
            withCode(BodyCode.GEP).fixed(3).arrayOf().numbers(1),
            withCode(BodyCode.CALL)
                    .numbers(1)
                    .literal(BodyCode.CALL_HAS_TYPE)
                    .arrayOf()
                    .numbers(1),
            withCode(BodyCode.CALL).arrayOf().numbers(1),
            withCode(BodyCode.BRANCH).numbers(1),
            withCode(BodyCode.BRANCH).numbers(3),
            withCode(BodyCode.RETURN),
            withCode(BodyCode.RETURN).numbers(1),
            withCode(BodyCode.UNREACHABLE),
            withCode(BodyCode.PHI).arrayOf().numbers(1),
            withCode(BodyCode.SELECT).numbers(3),
            withCode(BodyCode.EXTRACT_VALUE).numbers(2),
            withCode(BodyCode.EXTRACT_ELEMENT).numbers(2),
            withCode(BodyCode.INSERT_ELEMENT).numbers(3),
            withCode(BodyCode.SHUFFLE).numbers(3),
            withCode(BodyCode.LOCATION).numbers(4),
            withCode(BodyCode.SAME_LOCATION),
            withCode(BodyCode.DEBUG_PLAIN_VALUE).numbers(4),
            withCode(BodyCode.DEBUG_VALUE).numbers(4),
            withCode(BodyCode.DEBUG_DECLARE).numbers(4));

    private Forms() {}

    private static Abbreviation bytes(int code) {
        return withCode(code).arrayOf().fixed(Byte.SIZE);
    }
}
