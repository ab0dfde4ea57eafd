package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.NodeKind.DI_BASIC_TYPE;
import static io.llvmkit.ir.spec.NodeKind.DI_COMPOSITE_TYPE;
import static io.llvmkit.ir.spec.NodeKind.DI_DERIVED_TYPE;
import static io.llvmkit.ir.spec.NodeKind.DI_FIXED_POINT_TYPE;
import static io.llvmkit.ir.spec.NodeKind.DI_GENERIC_SUBRANGE;
import static io.llvmkit.ir.spec.NodeKind.DI_OBJC_PROPERTY;
import static io.llvmkit.ir.spec.NodeKind.DI_SUBRANGE;
import static io.llvmkit.ir.spec.NodeKind.DI_SUBRANGE_TYPE;
import static io.llvmkit.ir.spec.NodeKind.DI_SUBROUTINE_TYPE;
import static io.llvmkit.ir.spec.NodeKind.TUPLE;

import io.llvmkit.ir.internal.schema.DebugConstants;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;

/** The rules between the fields of a node that describes a type. */
final class DebugTypeChecks extends NodeChecks {
    enum Warning implements DebugRule {
        DEBUG_FLAGS,
        DEBUG_FIELD_FOR_TAG,
        DEBUG_EXTRA_DATA,
        DEBUG_SET_BASE,
        DEBUG_VECTOR,
        DEBUG_ARRAY_BASE,
        DEBUG_FIXED_POINT,
        DEBUG_SUBRANGE
    }

    private static final int ARRAY = DebugSchema.tag("array_type");
    private static final int ENUMERATION = DebugSchema.tag("enumeration_type");
    private static final int VARIANT_PART = DebugSchema.tag("variant_part");
    private static final int SUBRANGE = DebugSchema.tag("subrange_type");
    private static final int POINTER = DebugSchema.tag("pointer_type");
    private static final int REFERENCE = DebugSchema.tag("reference_type");
    private static final int RVALUE_REFERENCE = DebugSchema.tag("rvalue_reference_type");
    private static final int MEMBER_POINTER = DebugSchema.tag("ptr_to_member_type");
    private static final int TEMPLATE_ALIAS = DebugSchema.tag("template_alias");
    private static final int MEMBER = DebugSchema.tag("member");
    private static final int INHERITANCE = DebugSchema.tag("inheritance");
    private static final int VARIABLE = DebugSchema.tag("variable");
    private static final int SET = DebugSchema.tag("set_type");

    private static final int STATIC_MEMBER = DebugSchema.flag("StaticMember");
    private static final int VECTOR = DebugSchema.flag("Vector");
    private static final int RESERVED = DebugSchema.flag("ReservedBit4");
    private static final int BOTH_REFERENCES =
            DebugSchema.flag("LValueReference") | DebugSchema.flag("RValueReference");
    private static final int BOTH_PASSINGS =
            DebugSchema.flag("TypePassByValue") | DebugSchema.flag("TypePassByReference");

    private static final NodeField DERIVED_TAG = NodeField.of(DI_DERIVED_TYPE, "tag");
    private static final NodeField DERIVED_FLAGS = NodeField.of(DI_DERIVED_TYPE, "flags");
    private static final NodeField DERIVED_BASE = NodeField.of(DI_DERIVED_TYPE, "baseType");
    private static final NodeField EXTRA_DATA = NodeField.of(DI_DERIVED_TYPE, "extraData");
    private static final NodeField ADDRESS_SPACE = NodeField.of(DI_DERIVED_TYPE, "dwarfAddressSpace");
    private static final NodeField COMPOSITE_TAG = NodeField.of(DI_COMPOSITE_TYPE, "tag");
    private static final NodeField COMPOSITE_FLAGS = NodeField.of(DI_COMPOSITE_TYPE, "flags");
    private static final NodeField COMPOSITE_BASE = NodeField.of(DI_COMPOSITE_TYPE, "baseType");
    private static final NodeField ELEMENTS = NodeField.of(DI_COMPOSITE_TYPE, "elements");
    private static final NodeField DISCRIMINATOR = NodeField.of(DI_COMPOSITE_TYPE, "discriminator");
    private static final NodeField[] ARRAY_FIELDS = {
        NodeField.of(DI_COMPOSITE_TYPE, "dataLocation"),
        NodeField.of(DI_COMPOSITE_TYPE, "associated"),
        NodeField.of(DI_COMPOSITE_TYPE, "allocated"),
        NodeField.of(DI_COMPOSITE_TYPE, "rank")
    };
    private static final NodeField SUBROUTINE_FLAGS = NodeField.of(DI_SUBROUTINE_TYPE, "flags");
    private static final NodeField COUNT = NodeField.of(DI_SUBRANGE, "count");
    private static final NodeField UPPER_BOUND = NodeField.of(DI_SUBRANGE, "upperBound");
    private static final NodeField GENERIC_COUNT = NodeField.of(DI_GENERIC_SUBRANGE, "count");
    private static final NodeField GENERIC_UPPER_BOUND = NodeField.of(DI_GENERIC_SUBRANGE, "upperBound");

    DebugTypeChecks(Cursor cursor) {
        super(cursor);
    }

    void check(int node, NodeKind kind) {
        switch (kind) {
            case DI_DERIVED_TYPE -> checkDerived(node);
            case DI_COMPOSITE_TYPE -> checkComposite(node);
            case DI_SUBROUTINE_TYPE -> checkFlags(node, number(node, SUBROUTINE_FLAGS));
            case DI_FIXED_POINT_TYPE -> checkFixedPoint(node);
            case DI_SUBRANGE -> checkSubrange(node, COUNT, UPPER_BOUND);
            case DI_GENERIC_SUBRANGE -> checkSubrange(node, GENERIC_COUNT, GENERIC_UPPER_BOUND);
            default -> {}
        }
    }

    /** Checks the flags of a composite type, a subroutine type or a subprogram. */
    void checkFlags(int node, int flags) {
        require(
                (flags & BOTH_REFERENCES) != BOTH_REFERENCES,
                Warning.DEBUG_FLAGS,
                node,
                "DIFlagLValueReference and DIFlagRValueReference exclude each other");
        require(
                (flags & BOTH_PASSINGS) != BOTH_PASSINGS,
                Warning.DEBUG_FLAGS,
                node,
                "DIFlagTypePassByValue and DIFlagTypePassByReference exclude each other");
    }

    boolean isEnumeration(int ref) {
        return isNode(ref, DI_COMPOSITE_TYPE) && number(ref, COMPOSITE_TAG) == ENUMERATION;
    }

    private void checkDerived(int node) {
        int tag = number(node, DERIVED_TAG);
        require(
                tag != VARIABLE || (number(node, DERIVED_FLAGS) & STATIC_MEMBER) != 0,
                Warning.DEBUG_FLAGS,
                node,
                "a !DIDerivedType with DW_TAG_variable needs DIFlagStaticMember");
        require(
                !has(node, ADDRESS_SPACE) || tag == POINTER || tag == REFERENCE || tag == RVALUE_REFERENCE,
                Warning.DEBUG_FIELD_FOR_TAG,
                node,
                "only a pointer or a reference can have 'dwarfAddressSpace'");
        if (has(node, EXTRA_DATA)) {
            checkExtraData(node, tag, nodes.field(node, EXTRA_DATA));
        }
        if (tag == SET && has(node, DERIVED_BASE)) {
            int base = nodes.field(node, DERIVED_BASE);
            require(
                    isEnumeration(base) || isNode(base, DI_SUBRANGE_TYPE) || isOrdinal(base),
                    Warning.DEBUG_SET_BASE,
                    node,
                    "the base of a set must be an enumeration, a subrange, or a basic type of integers, characters or booleans");
        }
    }

    private void checkExtraData(int node, int tag, int data) {
        if (tag == MEMBER_POINTER) {
            expect(
                    Ref.isNode(data) && kindOf(data).isType(),
                    Warning.DEBUG_EXTRA_DATA,
                    node,
                    "'extraData' of a pointer to a member must be a type",
                    data);
        } else if (tag == TEMPLATE_ALIAS) {
            expect(
                    isNode(data, TUPLE),
                    Warning.DEBUG_EXTRA_DATA,
                    node,
                    "'extraData' of a template alias must be a tuple",
                    data);
        } else if (tag == MEMBER || tag == INHERITANCE || tag == VARIABLE) {
            boolean isBoxed = isNode(data, TUPLE) && count(data) == 1 && isConstant(at(data, 0));
            expect(
                    isBoxed || isConstant(data) || isString(data) || isNode(data, DI_OBJC_PROPERTY),
                    Warning.DEBUG_EXTRA_DATA,
                    node,
                    "'extraData' of a member must be a constant, a tuple of one constant, a string or a !DIObjCProperty",
                    data);
        }
    }

    private boolean isOrdinal(int type) {
        return isNode(type, DI_BASIC_TYPE)
                && switch (encodingOf(type)) {
                    case "DW_ATE_signed",
                            "DW_ATE_unsigned",
                            "DW_ATE_signed_char",
                            "DW_ATE_unsigned_char",
                            "DW_ATE_boolean" -> true;
                    default -> false;
                };
    }

    private String encodingOf(int type) {
        return String.valueOf(DebugConstants.ENCODING.nameOf(number(type, NodeField.of(kindOf(type), "encoding"))));
    }

    private void checkComposite(int node) {
        int tag = number(node, COMPOSITE_TAG);
        int flags = number(node, COMPOSITE_FLAGS);
        checkFlags(node, flags);
        require(
                (flags & RESERVED) == 0,
                Warning.DEBUG_FLAGS,
                node,
                "DIFlagReservedBit4, which once marked a block's captured struct, is no longer allowed");
        if ((flags & VECTOR) != 0) {
            int elements = nodes.field(node, ELEMENTS);
            require(
                    hasCount(elements, 1) && isSubrange(at(elements, 0)),
                    Warning.DEBUG_VECTOR,
                    node,
                    "'elements' of a vector must be just one subrange");
        }
        require(
                tag == VARIANT_PART || !has(node, DISCRIMINATOR),
                Warning.DEBUG_FIELD_FOR_TAG,
                node,
                "only a DW_TAG_variant_part can have 'discriminator'");
        if (tag == ARRAY) {
            require(
                    has(node, COMPOSITE_BASE),
                    Warning.DEBUG_ARRAY_BASE,
                    node,
                    "an array needs 'baseType', the type of its elements");
            return;
        }
        for (NodeField field : ARRAY_FIELDS) {
            if (has(node, field)) {
                report.atValue(
                        Warning.DEBUG_FIELD_FOR_TAG, node, "only a DW_TAG_array_type can have '" + field.name() + "'");
            }
        }
    }

    private boolean isSubrange(int ref) {
        if (!Ref.isNode(ref)) {
            return false;
        }
        NodeKind kind = kindOf(ref);
        NodeField tag = DebugSchema.of(kind).tag;
        return kind == DI_SUBRANGE || kind == DI_SUBRANGE_TYPE || (tag != null && number(ref, tag) == SUBRANGE);
    }

    private void checkSubrange(int node, NodeField countField, NodeField upperBound) {
        int count = nodes.field(node, countField);
        require(
                count == Ref.NONE || !has(node, upperBound),
                Warning.DEBUG_SUBRANGE,
                node,
                "a subrange has 'count' or 'upperBound', but not both");
        expect(
                !isInteger(count) || constants.longValue(Ref.unwrap(count)) >= -1,
                Warning.DEBUG_SUBRANGE,
                node,
                "'count' must be -1 or more",
                count);
    }

    private void checkFixedPoint(int node) {
        NodeKind kind = DI_FIXED_POINT_TYPE;
        require(
                encodingOf(node).endsWith("signed_fixed"),
                Warning.DEBUG_FIXED_POINT,
                node,
                "the encoding of a fixed-point type must be DW_ATE_signed_fixed or DW_ATE_unsigned_fixed");
        if (number(node, NodeField.of(kind, "kind")) == DebugConstants.FIXED_POINT_KIND.number("Rational")) {
            require(
                    !has(node, NodeField.of(kind, "factor")),
                    Warning.DEBUG_FIXED_POINT,
                    node,
                    "a rational fixed-point type has no 'factor'");
        } else {
            require(
                    isZero(node, NodeField.of(kind, "numerator")) && isZero(node, NodeField.of(kind, "denominator")),
                    Warning.DEBUG_FIXED_POINT,
                    node,
                    "only a rational fixed-point type has 'numerator' and 'denominator'");
        }
    }

    private boolean isZero(int node, NodeField field) {
        return !has(node, field) || constants.isZero(Ref.unwrap(nodes.field(node, field)));
    }
}
