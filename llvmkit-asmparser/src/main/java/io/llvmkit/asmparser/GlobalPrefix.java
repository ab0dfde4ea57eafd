package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.spec.DllStorage;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.Visibility;

/** The words that every kind of global starts with. */
record GlobalPrefix(
        boolean hasLinkage, Linkage linkage, boolean dsoLocal, Visibility visibility, DllStorage dllStorage) {
    static GlobalPrefix parse(Cursor in) {
        boolean hasLinkage = in.word.as(Linkage.class) != null;
        Linkage linkage = in.accept(Linkage.class, Linkage.EXTERNAL);
        int from = in.start;
        boolean dsoLocal = !in.accept(Keyword.DSO_PREEMPTABLE) && in.accept(Keyword.DSO_LOCAL);
        Visibility visibility = in.accept(Visibility.class, Visibility.DEFAULT);
        DllStorage dllStorage = in.accept(DllStorage.class, DllStorage.DEFAULT);
        if (dsoLocal && dllStorage == DllStorage.IMPORT) {
            throw in.errorSince(from, "linkage", "a global that is imported from a DLL cannot be 'dso_local'");
        }
        return new GlobalPrefix(hasLinkage, linkage, dsoLocal, visibility, dllStorage);
    }

    void check(Cursor in, int offset) {
        if (linkage.isLocal() && (visibility != Visibility.DEFAULT || dllStorage != DllStorage.DEFAULT)) {
            String word = visibility != Visibility.DEFAULT ? visibility.keyword() : dllStorage.keyword();
            throw in.errorAt(
                    offset,
                    "linkage",
                    "no other module sees a global that is '" + linkage.keyword() + "', so it cannot be '" + word
                            + "'");
        }
    }

    void applyTo(GlobalData global) {
        global.linkage = linkage;
        global.visibility = visibility;
        global.dllStorage = dllStorage;
        global.dsoLocal = dsoLocal || global.isImplicitlyDsoLocal();
    }
}
