package io.llvmkit.bitcode.write;

import static io.llvmkit.bitcode.stream.Abbreviation.of;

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
    static final BlockForm MODULE = new BlockForm(BlockId.MODULE, bytes(ModuleCode.ASSEMBLY));
    static final BlockForm ATTRIBUTE_LISTS = new BlockForm(BlockId.ATTRIBUTE_LISTS);
    static final BlockForm ATTRIBUTE_GROUPS = new BlockForm(BlockId.ATTRIBUTE_GROUPS);
    static final BlockForm ATTACHMENT_KINDS = new BlockForm(BlockId.ATTACHMENT_KINDS);
    static final BlockForm BUNDLE_TAGS = new BlockForm(BlockId.BUNDLE_TAGS);
    static final BlockForm SYNC_SCOPES = new BlockForm(BlockId.SYNC_SCOPES);
    static final BlockForm USE_ORDERS = new BlockForm(BlockId.USE_ORDERS);
    static final BlockForm STRING_TABLE =
            new BlockForm(BlockId.STRING_TABLE, of(ModuleCode.TEXT).blob());

    static final BlockForm TYPES = new BlockForm(
            BlockId.TYPES,
            of(TypeCode.NAME).arrayOf().char6(),
            bytes(TypeCode.NAME),
            of(TypeCode.FUNCTION).fixed(1).arrayOf().numbers(1),
            of(TypeCode.IDENTIFIED_STRUCT).fixed(1).arrayOf().numbers(1));

    static final BlockForm CONSTANTS = new BlockForm(
            BlockId.CONSTANTS,
            of(ConstantCode.SET_TYPE).numbers(1),
            of(ConstantCode.INTEGER).numbers(1),
            of(ConstantCode.FLOAT).numbers(1),
            of(ConstantCode.ZERO),
            of(ConstantCode.POISON),
            of(ConstantCode.AGGREGATE).arrayOf().numbers(1),
            of(ConstantCode.NUMBERS).arrayOf().numbers(1),
            bytes(ConstantCode.STRING),
            of(ConstantCode.TERMINATED_STRING).arrayOf().char6(),
            of(ConstantCode.TERMINATED_STRING).arrayOf().fixed(7),
            bytes(ConstantCode.TERMINATED_STRING));

    static final BlockForm METADATA = new BlockForm(
            BlockId.METADATA,
            of(MetadataCode.STRINGS).numbers(2).blob(),
            of(MetadataCode.VALUE).numbers(2),
            of(MetadataCode.TUPLE).arrayOf().numbers(1),
            of(NodeRecord.codeOf(NodeKind.DI_LOCATION)).fixed(1).numbers(4));

    static final BlockForm NAMES = new BlockForm(
            BlockId.NAMES,
            of(BodyCode.VALUE_NAME).numbers(1).arrayOf().char6(),
            of(BodyCode.VALUE_NAME).numbers(1).arrayOf().fixed(Byte.SIZE),
            of(BodyCode.BLOCK_NAME).numbers(1).arrayOf().char6(),
            of(BodyCode.BLOCK_NAME).numbers(1).arrayOf().fixed(Byte.SIZE));

    static final BlockForm ATTACHMENTS = new BlockForm(
            BlockId.ATTACHMENTS,
            of(MetadataCode.ATTACHMENT).numbers(3),
            of(MetadataCode.ATTACHMENT).arrayOf().numbers(1));

    static final BlockForm FUNCTION = new BlockForm(
            BlockId.FUNCTION,
            of(BodyCode.BLOCK_COUNT).numbers(1),
            of(BodyCode.LOAD).numbers(2).fixed(3).literal(0),
            of(BodyCode.STORE).numbers(2).fixed(3).literal(0),
            of(BodyCode.ALLOCA).numbers(3).fixed(7),
            of(BodyCode.BINARY).numbers(2).fixed(4),
            of(BodyCode.BINARY).numbers(2).fixed(4).numbers(1),
            of(BodyCode.CAST).numbers(2).fixed(4),
            of(BodyCode.COMPARE).numbers(2).fixed(6),
            of(BodyCode.GEP).fixed(3).numbers(3),
            of(BodyCode.GEP).fixed(3).arrayOf().numbers(1),
            of(BodyCode.CALL)
                    .numbers(1)
                    .literal(BodyCode.CALL_HAS_TYPE)
                    .arrayOf()
                    .numbers(1),
            of(BodyCode.CALL).arrayOf().numbers(1),
            of(BodyCode.BRANCH).numbers(1),
            of(BodyCode.BRANCH).numbers(3),
            of(BodyCode.RETURN),
            of(BodyCode.RETURN).numbers(1),
            of(BodyCode.UNREACHABLE),
            of(BodyCode.PHI).arrayOf().numbers(1),
            of(BodyCode.SELECT).numbers(3),
            of(BodyCode.EXTRACT_VALUE).numbers(2),
            of(BodyCode.EXTRACT_ELEMENT).numbers(2),
            of(BodyCode.INSERT_ELEMENT).numbers(3),
            of(BodyCode.SHUFFLE).numbers(3),
            of(BodyCode.LOCATION).numbers(4),
            of(BodyCode.SAME_LOCATION),
            of(BodyCode.DEBUG_PLAIN_VALUE).numbers(4),
            of(BodyCode.DEBUG_VALUE).numbers(4),
            of(BodyCode.DEBUG_DECLARE).numbers(4));

    private Forms() {}

    private static Abbreviation bytes(int code) {
        return of(code).arrayOf().fixed(Byte.SIZE);
    }
}
