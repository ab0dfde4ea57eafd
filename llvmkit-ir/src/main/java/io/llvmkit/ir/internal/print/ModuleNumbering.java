package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that the text gives to what has no name: globals, structs, attribute groups and metadata nodes. Each part
 * is worked out when first asked for, and holds until the module changes. After {@link #complete}, many threads may print
 * the module with it.
 */
final class ModuleNumbering {
    /** The order in which LLVM goes through the globals, both to number and to print them. */
    static final List<GlobalData.Kind> GLOBAL_ORDER =
            List.of(GlobalData.Kind.VARIABLE, GlobalData.Kind.ALIAS, GlobalData.Kind.IFUNC, GlobalData.Kind.FUNCTION);

    private final ModuleStore module;
    private @Nullable Sequence unnamedGlobals;
    private @Nullable Attached attached;
    private @Nullable StructFinder structs;
    private @Nullable Sequence mentionedStructs;

    ModuleNumbering(ModuleStore module) {
        this.module = module;
    }

    /** Returns a numbering that reads no body: structs, groups and nodes get their numbers as they are mentioned. */
    static ModuleNumbering byMention(ModuleStore module) {
        var numbering = new ModuleNumbering(module);
        numbering.attached = new Attached(module);
        numbering.mentionedStructs = new Sequence(0);
        return numbering;
    }

    void complete() {
        unnamedGlobals();
        attached();
        structs();
    }

    /** Returns the indices of the globals that have no name. */
    Sequence unnamedGlobals() {
        if (unnamedGlobals == null) {
            unnamedGlobals = new Sequence(0);
            for (GlobalData.Kind kind : GLOBAL_ORDER) {
                for (GlobalData global = module.globals().first(kind); global != null; global = global.next()) {
                    if (global.name() == 0) {
                        unnamedGlobals.number(Ref.index(global.ref()));
                    }
                }
            }
        }
        return unnamedGlobals;
    }

    /** Returns the attribute sets that are printed as groups. */
    Sequence groups() {
        return attached().groups;
    }

    NodeNumbering nodes() {
        return attached().nodes;
    }

    Sequence unnamedStructs() {
        return mentionedStructs != null ? mentionedStructs : structs().unnamed;
    }

    StructFinder structs() {
        if (structs == null) {
            structs = new StructFinder(module, nodes().mayMentionStructs());
        }
        return structs;
    }

    private Attached attached() {
        if (attached == null) {
            attached = new Attached(module);
            attached.walk();
        }
        return attached;
    }

    /** One walk of the module, which finds both the attribute groups and the roots of metadata. */
    private static final class Attached {
        final Sequence groups;
        final NodeNumbering nodes;
        private final ModuleStore module;

        /** Operands for which LLVM has no number. Here they get the last ones, so that the text can be read back. */
        private final IntArrayList strays = new IntArrayList();

        Attached(ModuleStore module) {
            this.module = module;
            groups = new Sequence(module.attributes().setCount());
            nodes = new NodeNumbering(module);
        }

        void walk() {
            for (VariableData variable : module.globals().variables()) {
                addGroup(variable.attributes);
                nodes.addAttachments(variable.attachments);
            }
            for (AliasData ifunc : module.globals().ifuncs()) {
                nodes.addAttachments(ifunc.attachments);
            }
            for (IntArrayList named : module.namedMetadata().values()) {
                addNodes(named);
            }
            List<FunctionData> functions = module.globals().functions();
            for (FunctionData function : functions) {
                addGroup(module.attributes().functionSet(function.attributes));
            }
            for (FunctionData function : functions) {
                nodes.addAttachments(function.attachments());
                Body body = function.body();
                if (body != null) {
                    addBody(body);
                }
            }
            addNodes(strays);
        }

        private void addBody(Body body) {
            Layout layout = body.layout();
            for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
                for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
                    int head = body.head(slot);
                    if (Head.isCall(head)) {
                        addGroup(module.attributes().functionSet(body.attributes(slot)));
                    }
                    addOperands(body, slot);
                    nodes.add(body.location(slot));
                    if (body.attachments(slot) != AttachmentTable.EMPTY) {
                        nodes.addAttachments(body.attachments(slot));
                    }
                }
            }
        }

        private void addOperands(Body body, int slot) {
            for (int i = 0, count = body.operandCount(slot); i < count; i++) {
                int operand = body.operand(slot, i);
                if (Ref.isNode(operand) && !nodes.isNumbered(operand)) {
                    if (Head.isDebugRecord(body.head(slot)) || callsIntrinsic(body, slot)) {
                        nodes.add(operand);
                    } else {
                        strays.add(operand);
                    }
                }
            }
        }

        private boolean callsIntrinsic(Body body, int slot) {
            return Head.is(body.head(slot), Opcode.CALL) && CallPrinter.intrinsicCallee(body, slot) != null;
        }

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
}
