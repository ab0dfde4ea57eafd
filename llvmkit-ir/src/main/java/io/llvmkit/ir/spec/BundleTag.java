package io.llvmkit.ir.spec;

/** The operand bundle tags that every module has. The ordinal is LLVM's id. */
public enum BundleTag implements Keyworded {
    DEOPT("deopt"),
    FUNCLET("funclet"),
    GC_TRANSITION("gc-transition"),
    CFGUARDTARGET("cfguardtarget"),
    PREALLOCATED("preallocated"),
    GC_LIVE("gc-live"),
    CLANG_ARC_ATTACHEDCALL("clang.arc.attachedcall"),
    PTRAUTH("ptrauth"),
    KCFI("kcfi"),
    CONVERGENCECTRL("convergencectrl"),
    ALIGN("align"),
    DEACTIVATION_SYMBOL("deactivation-symbol");

    private final String keyword;

    BundleTag(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }
}
