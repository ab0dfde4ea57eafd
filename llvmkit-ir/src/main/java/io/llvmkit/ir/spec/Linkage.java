package io.llvmkit.ir.spec;

/** How a global is seen by, and merged with, other modules. */
public enum Linkage implements Keyworded {
    /** Visible to other modules; the default. */
    EXTERNAL("external"),
    /** A copy, for inlining, of a definition that lives elsewhere. */
    AVAILABLE_EXTERNALLY("available_externally"),
    /** Merged with others of its name, and dropped if unused. */
    LINKONCE("linkonce"),
    /** Like {@link #LINKONCE}, and all definitions are equivalent. */
    LINKONCE_ODR("linkonce_odr"),
    /** Merged with others of its name, and kept if unused. */
    WEAK("weak"),
    /** Like {@link #WEAK}, and all definitions are equivalent. */
    WEAK_ODR("weak_odr"),
    /** An array that the linker concatenates with others of its name. */
    APPENDING("appending"),
    /** Local to the module. */
    INTERNAL("internal"),
    /** Local to the module, and absent from the object's symbol table. */
    PRIVATE("private"),
    /** A declaration that is null if nothing defines it. */
    EXTERN_WEAK("extern_weak"),
    /** A zero-initialised tentative definition. */
    COMMON("common");

    private final String keyword;

    Linkage(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }

    /** Returns whether no other module can name the global. */
    public boolean isLocal() {
        return this == INTERNAL || this == PRIVATE;
    }

    /** Returns whether a global without a body or an initialiser may have this linkage. */
    public boolean isValidForDeclaration() {
        return this == EXTERNAL || this == EXTERN_WEAK;
    }

    /** Returns whether an alias or an ifunc may have this linkage. */
    public boolean isValidForAlias() {
        return this != APPENDING && this != EXTERN_WEAK && this != COMMON;
    }

    /** Returns whether the linker may substitute a definition that behaves differently. */
    public boolean isInterposable() {
        return this == LINKONCE || this == WEAK || this == EXTERN_WEAK || this == COMMON;
    }

    /** Returns whether the global may be dropped when its own module does not use it. */
    public boolean isDiscardableIfUnused() {
        return isLocal() || this == LINKONCE || this == LINKONCE_ODR || this == AVAILABLE_EXTERNALLY;
    }
}
