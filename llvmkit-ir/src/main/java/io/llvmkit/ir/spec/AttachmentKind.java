package io.llvmkit.ir.spec;

import org.jspecify.annotations.Nullable;

/** The kinds of metadata attachment that every module has, such as {@code !dbg}. The ordinal is LLVM's id. */
public enum AttachmentKind implements Keyworded {
    DBG("dbg"),
    TBAA("tbaa"),
    PROF("prof"),
    FPMATH("fpmath"),
    RANGE("range"),
    TBAA_STRUCT("tbaa.struct"),
    INVARIANT_LOAD("invariant.load"),
    ALIAS_SCOPE("alias.scope"),
    NOALIAS("noalias"),
    NONTEMPORAL("nontemporal"),
    MEM_PARALLEL_LOOP_ACCESS("llvm.mem.parallel_loop_access"),
    NONNULL("nonnull"),
    DEREFERENCEABLE("dereferenceable"),
    DEREFERENCEABLE_OR_NULL("dereferenceable_or_null"),
    MAKE_IMPLICIT("make.implicit"),
    UNPREDICTABLE("unpredictable"),
    INVARIANT_GROUP("invariant.group"),
    ALIGN("align"),
    LOOP("llvm.loop"),
    TYPE("type"),
    SECTION_PREFIX("section_prefix"),
    ABSOLUTE_SYMBOL("absolute_symbol"),
    ASSOCIATED("associated"),
    CALLEES("callees"),
    IRR_LOOP("irr_loop"),
    ACCESS_GROUP("llvm.access.group"),
    CALLBACK("callback"),
    PRESERVE_ACCESS_INDEX("llvm.preserve.access.index"),
    VCALL_VISIBILITY("vcall_visibility"),
    NOUNDEF("noundef"),
    ANNOTATION("annotation"),
    NOSANITIZE("nosanitize"),
    FUNC_SANITIZE("func_sanitize"),
    EXCLUDE("exclude"),
    MEMPROF("memprof"),
    CALLSITE("callsite"),
    KCFI_TYPE("kcfi_type"),
    PCSECTIONS("pcsections"),
    DI_ASSIGN_ID("DIAssignID"),
    CORO_OUTSIDE_FRAME("coro.outside.frame"),
    MMRA("mmra"),
    NOALIAS_ADDRSPACE("noalias.addrspace"),
    CALLEE_TYPE("callee_type"),
    NOFREE("nofree"),
    CAPTURES("captures"),
    ALLOC_TOKEN("alloc_token"),
    IMPLICIT_REF("implicit.ref");

    private final String keyword;

    AttachmentKind(String keyword) {
        this.keyword = keyword;
    }

    /** Returns the kind with this name, or null if LLVM gives the name no meaning. */
    public static @Nullable AttachmentKind ofKeyword(String keyword) {
        return Keywords.find(values(), keyword);
    }

    @Override
    public String keyword() {
        return keyword;
    }
}
