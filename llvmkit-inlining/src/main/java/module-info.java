/** The build step that decides what is inlined. Used at build time only. */
module io.llvmkit.inlining {
    requires org.objectweb.asm.commons;
    requires org.objectweb.asm.tree;
    requires static org.jspecify;
}
