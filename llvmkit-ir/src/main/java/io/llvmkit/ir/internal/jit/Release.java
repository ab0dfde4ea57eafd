package io.llvmkit.ir.internal.jit;

/** Keeps the jars that hold copies of this one's code from running with another version of it, whose data they would misread. */
public final class Release {
    /** The version in {@code pom.xml}. javac copies it into each class that names it. */
    public static final String VERSION = "0.1.0";

    private Release() {}

    /** Throws unless an artifact was built with this version. */
    @NotInlined
    public static void require(String artifact, String builtWith) {
        if (!builtWith.equals(VERSION)) {
            throw new LinkageError(artifact + ' ' + builtWith + " cannot run with llvmkit-ir " + VERSION
                    + "; give both one version, as llvmkit-bom does");
        }
    }
}
