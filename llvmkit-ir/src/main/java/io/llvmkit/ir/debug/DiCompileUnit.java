package io.llvmkit.ir.debug;

import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.spec.NodeKind;
import java.util.List;

/**
 * One run of a compiler.
 *
 * @param node the node; one of another kind is refused
 */
public record DiCompileUnit(MetadataNode node) implements DiScope {
    /** Checks the kind. */
    public DiCompileUnit {
        Nodes.require(node, node.kind() == NodeKind.DI_COMPILE_UNIT, "DiCompileUnit");
    }

    /** Returns the units of a module. A linked module has several. */
    public static List<DiCompileUnit> allOf(ModuleView module) {
        return module.namedMetadata("llvm.dbg.cu").stream()
                .filter(node -> node.kind() == NodeKind.DI_COMPILE_UNIT)
                .map(DiCompileUnit::new)
                .toList();
    }

    /** Returns the name of the compiler. */
    public String producer() {
        return node.string("producer");
    }

    /** Returns the language as text has it, such as {@code DW_LANG_C11}. */
    public String language() {
        return Nodes.constant(node, node.has("language") ? "language" : "sourceLanguageName");
    }

    /** Returns whether the code is optimised. */
    public boolean isOptimized() {
        return node.has("isOptimized");
    }

    /** Returns the global variables. */
    public List<DiGlobalVariable> globals() {
        return Nodes.list(node, "globals")
                .flatMap(each -> each.node("var").stream())
                .map(DiGlobalVariable::new)
                .toList();
    }
}
