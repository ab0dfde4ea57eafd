package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.NodeKind.DI_COMPILE_UNIT;

import io.llvmkit.ir.internal.store.Ref;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Map;

/** The rules of named metadata other than the module's flags. */
final class NamedMetadataChecks extends NodeChecks {
    enum Fault implements Rule {
        NAMED_METADATA_STRING,
        ERRNO_TBAA_EMPTY
    }

    enum Warning implements DebugRule {
        DEBUG_RESERVED_NAME,
        DEBUG_UNIT_EXPECTED,
        DEBUG_UNIT_UNLISTED
    }

    private static final String UNITS = "llvm.dbg.cu";

    private final NodeWalk walk;

    NamedMetadataChecks(Cursor cursor, NodeWalk walk) {
        super(cursor);
        this.walk = walk;
    }

    void check() {
        for (Map.Entry<String, IntArrayList> entry : module.namedMetadata().entrySet()) {
            check(entry.getKey(), entry.getValue());
        }
        var listed = new IntOpenHashSet(module.namedMetadata().getOrDefault(UNITS, new IntArrayList()));
        for (int unit : learnt.reachedUnits()) {
            require(
                    listed.contains(unit),
                    Warning.DEBUG_UNIT_UNLISTED,
                    unit,
                    "this compile unit is in use, but '!llvm.dbg.cu' does not list it");
        }
    }

    private void check(String name, IntArrayList list) {
        if (name.startsWith("llvm.dbg.") && !name.equals(UNITS)) {
            report.here(
                    Warning.DEBUG_RESERVED_NAME,
                    "'!" + Reporter.clip(name) + "' has a reserved name: only '!llvm.dbg.cu' may start so");
            return;
        }
        boolean isErrno = name.equals("llvm.errno.tbaa");
        require(
                !isErrno || !list.isEmpty(),
                Fault.ERRNO_TBAA_EMPTY,
                Ref.NONE,
                "'!llvm.errno.tbaa' needs at least one access tag");
        TbaaChecks accessTags = isErrno ? new TbaaChecks(cursor) : null;
        for (int i = 0; i < list.size(); i++) {
            int node = list.getInt(i);
            if (name.equals(UNITS)) {
                expect(
                        isNode(node, DI_COMPILE_UNIT),
                        Warning.DEBUG_UNIT_EXPECTED,
                        node,
                        "what '!llvm.dbg.cu' lists must be a !DICompileUnit",
                        node);
            } else if (name.equals("llvm.ident") || name.equals("llvm.commandline")) {
                if (count(node) != 1 || !isString(at(node, 0))) {
                    report.atValue(
                            Fault.NAMED_METADATA_STRING,
                            node,
                            "each node of '!" + name + "' must hold one string and nothing else");
                }
            } else if (accessTags != null) {
                accessTags.check(node);
            }
            walk.visit(node, true);
        }
    }
}
