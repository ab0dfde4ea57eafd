package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that the text gives to what has no name: globals, structs, attribute groups and metadata nodes. Each part
 * is worked out when first asked for, and holds until the module changes. Once all are, many threads may print the module
 * with it.
 *
 * <p>The groups and nodes of functions are numbered in the order in which the text mentions them. So one thread that writes
 * the whole text can {@link #followText}, which spares a walk of all bodies.
 */
final class ModuleNumbering {
    /** The order in which LLVM goes through the globals, both to number and to print them. */
    static final List<GlobalData.Kind> GLOBAL_ORDER =
            List.of(GlobalData.Kind.VARIABLE, GlobalData.Kind.ALIAS, GlobalData.Kind.IFUNC, GlobalData.Kind.FUNCTION);

    /** How far groups and nodes have been numbered. */
    private enum Progress {
        NOT_STARTED,
        FOLLOWING_TEXT,
        COMPLETE
    }

    /** The attribute sets that have numbers so far. */
    final Sequence groups = new Sequence();

    final NodeNumbering nodes;

    private final ModuleStore module;
    private Progress progress = Progress.NOT_STARTED;
    private @Nullable Sequence unnamedGlobals;
    private @Nullable StructFinder structs;
    private @Nullable Sequence mentionedStructs;

    ModuleNumbering(ModuleStore module) {
        this.module = module;
        nodes = new NodeNumbering(module);
    }

    /** Returns a numbering that reads no body: structs, groups and nodes get their numbers as they are mentioned. */
    static ModuleNumbering byMention(ModuleStore module) {
        var numbering = new ModuleNumbering(module);
        numbering.progress = Progress.COMPLETE;
        numbering.mentionedStructs = new Sequence();
        return numbering;
    }

    /** Returns the indices of the globals that have no name. */
    Sequence unnamedGlobals() {
        if (unnamedGlobals == null) {
            unnamedGlobals = new Sequence();
            for (GlobalData.Kind kind : GLOBAL_ORDER) {
                for (GlobalData global = module.globals().first(kind); global != null; global = global.next()) {
                    if (global.name() == 0) {
                        unnamedGlobals.add(Ref.index(global.ref()));
                    }
                }
            }
        }
        return unnamedGlobals;
    }

    Sequence unnamedStructs() {
        return mentionedStructs != null ? mentionedStructs : structs().unnamed;
    }

    StructFinder structs() {
        if (structs == null) {
            structs = new StructFinder(module);
        }
        return structs;
    }

    /** Returns the number of the group of an attribute set. */
    int group(int set) {
        if (progress == Progress.NOT_STARTED) {
            completeNodes();
        }
        return groups.number(set);
    }

    /** Returns the number of a node that is no expression. One that the module does not reach gets the next that is free. */
    int node(int node) {
        if (progress == Progress.FOLLOWING_TEXT) {
            nodes.add(node);
        } else if (progress == Progress.NOT_STARTED) {
            completeNodes();
        }
        return nodes.sequence.number(Ref.index(node));
    }

    /** Numbers what comes before the functions. The caller must then ask for numbers in the order of the module's text. */
    void followText() {
        progress = Progress.FOLLOWING_TEXT;
        groups.expect(module.attributes().setCount());
        nodes.sequence.expect(module.nodes().size());
        for (GlobalData.Kind kind : GLOBAL_ORDER) {
            if (kind == GlobalData.Kind.FUNCTION) {
                module.namedMetadata().values().forEach(this::addNodes);
            }
            addOutlines(module.globals().first(kind));
        }
    }

    /** Numbers all groups and nodes, which may be done at any point of the text. The other parts may be worked out meanwhile. */
    void completeNodes() {
        if (progress == Progress.NOT_STARTED) {
            followText();
        }
        if (progress != Progress.COMPLETE) {
            // Operands for which LLVM has no number. Here they get the last ones, so that the text can be read back.
            var strays = new IntArrayList();
            for (FunctionData function : module.globals().functions()) {
                addFunction(function, strays);
            }
            addNodes(strays);
            progress = Progress.COMPLETE;
        }
    }

    @NotInlined
    private void addOutlines(@Nullable GlobalData first) {
        for (GlobalData global = first; global != null; global = global.next()) {
            addOutline(global);
        }
    }

    private void addOutline(GlobalData global) {
        if (global instanceof FunctionData) {
            addGroup(module.attributes().functionSet(global.attributes));
        } else if (global.kind() != GlobalData.Kind.ALIAS) {
            addGroup(global.kind() == GlobalData.Kind.VARIABLE ? global.attributes : AttributeTable.EMPTY);
            nodes.addAttachments(global.attachments);
        }
    }

    private void addFunction(FunctionData function, IntArrayList strays) {
        nodes.addAttachments(function.attachments());
        Body body = function.body();
        if (body != null) {
            Layout layout = body.layout();
            for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
                addBlock(body, block, strays);
            }
        }
    }

    private void addBlock(Body body, int block, IntArrayList strays) {
        Layout layout = body.layout();
        for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
            if (Head.isCall(body.head(slot))) {
                addGroup(module.attributes().functionSet(body.attributes(slot)));
            }
            for (int i = 0; i < body.operandCount(slot); i++) {
                if (nodes.isNew(body.operand(slot, i))) {
                    addOperand(body, slot, body.operand(slot, i), strays);
                }
            }
            nodes.add(body.location(slot));
            if (body.attachments(slot) != AttachmentTable.EMPTY) {
                nodes.addAttachments(body.attachments(slot));
            }
        }
    }

    @NotInlined
    private void addOperand(Body body, int slot, int node, IntArrayList strays) {
        if (Head.isDebugRecord(body.head(slot)) || CallPrinter.intrinsicCallee(body, slot) != null) {
            nodes.add(node);
        } else {
            strays.add(node);
        }
    }

    @NotInlined
    private void addNodes(IntArrayList roots) {
        for (int i = 0; i < roots.size(); i++) {
            nodes.add(roots.getInt(i));
        }
    }

    private void addGroup(int set) {
        if (set != AttributeTable.EMPTY) {
            groups.number(set);
        }
    }
}
