/** The build step that limits what HotSpot inlines. Used at build time only. */
module io.llvmkit.inlining {
    requires org.objectweb.asm;
    requires static org.jspecify;
}
