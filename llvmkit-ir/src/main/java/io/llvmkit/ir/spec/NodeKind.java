package io.llvmkit.ir.spec;

/**
 * The kinds of metadata node. A {@link #TUPLE} is a list of references and a {@link #DI_EXPRESSION} a list of numbers.
 * Every other kind is a record of fields, which have the names that they have in text.
 */
public enum NodeKind implements Keyworded {
    TUPLE(""),
    DI_EXPRESSION("DIExpression"),
    DI_LOCATION("DILocation"),
    DI_GLOBAL_VARIABLE_EXPRESSION("DIGlobalVariableExpression"),
    GENERIC_DI_NODE("GenericDINode"),
    DI_SUBRANGE("DISubrange"),
    DI_GENERIC_SUBRANGE("DIGenericSubrange"),
    DI_ENUMERATOR("DIEnumerator"),
    DI_BASIC_TYPE("DIBasicType"),
    DI_FIXED_POINT_TYPE("DIFixedPointType"),
    DI_STRING_TYPE("DIStringType"),
    DI_DERIVED_TYPE("DIDerivedType"),
    DI_SUBRANGE_TYPE("DISubrangeType"),
    DI_COMPOSITE_TYPE("DICompositeType"),
    DI_SUBROUTINE_TYPE("DISubroutineType"),
    DI_FILE("DIFile"),
    DI_COMPILE_UNIT("DICompileUnit"),
    DI_SUBPROGRAM("DISubprogram"),
    DI_LEXICAL_BLOCK("DILexicalBlock"),
    DI_LEXICAL_BLOCK_FILE("DILexicalBlockFile"),
    DI_NAMESPACE("DINamespace"),
    DI_COMMON_BLOCK("DICommonBlock"),
    DI_MODULE("DIModule"),
    DI_TEMPLATE_TYPE_PARAMETER("DITemplateTypeParameter"),
    DI_TEMPLATE_VALUE_PARAMETER("DITemplateValueParameter"),
    DI_GLOBAL_VARIABLE("DIGlobalVariable"),
    DI_LOCAL_VARIABLE("DILocalVariable"),
    DI_LABEL("DILabel"),
    DI_OBJC_PROPERTY("DIObjCProperty"),
    DI_IMPORTED_ENTITY("DIImportedEntity"),
    DI_ASSIGN_ID("DIAssignID"),
    DI_MACRO("DIMacro"),
    DI_MACRO_FILE("DIMacroFile");

    private final String keyword;

    NodeKind(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }

    /** Returns whether a node is a record of fields, not a list. */
    public boolean hasFields() {
        return this != TUPLE && this != DI_EXPRESSION;
    }

    /** Returns whether every node of this kind must be {@code distinct}. */
    public boolean isAlwaysDistinct() {
        return this == DI_COMPILE_UNIT || this == DI_ASSIGN_ID;
    }

    /** Returns whether a node describes a type of the source language. */
    public boolean isType() {
        return isBetween(DI_BASIC_TYPE, DI_SUBROUTINE_TYPE);
    }

    /** Returns whether a node can be the scope of another. Types can. */
    public boolean isScope() {
        return isBetween(DI_BASIC_TYPE, DI_MODULE);
    }

    /** Returns whether a node is a subprogram or a block in one. */
    public boolean isLocalScope() {
        return isBetween(DI_SUBPROGRAM, DI_LEXICAL_BLOCK_FILE);
    }

    /** Returns whether a node stands for an entry with a DWARF tag. */
    public boolean isDebugEntry() {
        return isBetween(GENERIC_DI_NODE, DI_IMPORTED_ENTITY);
    }

    private boolean isBetween(NodeKind first, NodeKind last) {
        return compareTo(first) >= 0 && compareTo(last) <= 0;
    }
}
