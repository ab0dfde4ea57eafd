package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.AttributeSetBuilder;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Brings a module that is read from bitcode up to date. LLVM upgrades more there than in text, and a body may be read
 * long after the rest.
 *
 * <p>The reader passes each attribute group through {@link #attributeSet} and each inline assembly text through {@link
 * #inlineAssembly}, calls {@link #apply(Body)} on each body that it has read, and calls {@link #finish} once.
 */
public final class BitcodeUpgrades {
    private static final String UNSAFE_ATOMICS = "amdgpu-unsafe-fp-atomics";

    private final ModuleStore module;
    private final TypeTable types;
    private final AttributeTable attributes;
    private final AliasTags tags;

    /** A cache of attribute lists, each with a function type that it is known to fit. */
    private final AtomicLongArray fittingPairs = new AtomicLongArray(1024);

    public BitcodeUpgrades(ModuleStore module) {
        this.module = module;
        this.types = module.types();
        this.attributes = module.attributes();
        this.tags = new AliasTags(module);
    }

    /** Returns the text of inline assembly. Objective-C's marker once had a comment that Arm's assembler refuses. */
    public static String inlineAssembly(String text) {
        return text.startsWith("mov\tfp") && text.contains("objc_retainAutoreleaseReturnValue")
                ? text.replaceFirst("# marker", "; marker")
                : text;
    }

    /** Returns an attribute set with its old string attributes in their modern forms. */
    public int attributeSet(int set) {
        String keepsAll = StringAttributes.valueIn(module, set, "no-frame-pointer-elim");
        boolean keepsSome = attributes.indexOf(set, "no-frame-pointer-elim-non-leaf") >= 0;
        String nullIsValid = StringAttributes.valueIn(module, set, "null-pointer-is-valid");
        if (keepsAll == null && !keepsSome && nullIsValid == null) {
            return set;
        }
        StringPool strings = module.strings();
        AttributeSetBuilder modern = attributes.builder().addAll(set);
        for (String key : List.of("no-frame-pointer-elim", "no-frame-pointer-elim-non-leaf", "null-pointer-is-valid")) {
            modern.removeString(strings.intern(key));
        }
        if (keepsAll != null || keepsSome) {
            String kept = "true".equals(keepsAll) ? "all" : keepsSome ? "non-leaf" : "none";
            modern.addString(strings.intern("frame-pointer"), strings.intern(kept));
        }
        return ("true".equals(nullIsValid) ? modern.add(AttributeKind.NULL_POINTER_IS_VALID) : modern).build();
    }

    /** Upgrades a body that has just been read, but for its calls of old intrinsics. Safe for many threads. */
    public void apply(Body body) {
        synchronized (tags) {
            if (tags.isNeeded()) {
                tags.apply(body);
            }
        }
        FunctionData function = body.function();
        boolean isStrict = attributes.has(attributes.functionSet(function.attributes), AttributeKind.STRICTFP);
        var strings = new StringAttributes(module, function);
        String unsafeAtomics = strings.get(UNSAFE_ATOMICS);
        if (unsafeAtomics != null) {
            strings.remove(UNSAFE_ATOMICS);
        }
        for (int slot = 0; slot < body.slotLimit(); slot++) {
            int head = body.head(slot);
            if (Head.isCall(head)) {
                upgradeCall(body, slot, isStrict);
            } else if (Head.is(head, Opcode.ATOMICRMW) && "true".equals(unsafeAtomics)) {
                markUnsafe(body, slot);
            }
            if (body.attachments(slot) != AttachmentTable.EMPTY) {
                dropMiscountedWeights(body, slot);
            }
        }
    }

    /**
     * Upgrades all but the bodies, once everything else is read. Bodies that were left for later are read now only if
     * the module has an old intrinsic.
     *
     * @throws LlvmkitException if something old has no modern form
     */
    public void finish() {
        for (FunctionData function : module.globals().functions()) {
            upgradeFunction(function);
        }
        addDataField("llvm.global_ctors");
        addDataField("llvm.global_dtors");
        var intrinsics = new IntrinsicUpgrade(module);
        intrinsics.upgradeBitcode();
        new ModuleFlags(module).copyLinkerOptions();
        Upgrades.upgradeModuleMetadata(module);
        ArcRuntime.upgrade(module, intrinsics);
        intrinsics.finish();
    }

    private void upgradeFunction(FunctionData function) {
        function.attributes = fittedToSignature(function.attributes, function.valueType);
        var strings = new StringAttributes(module, function);
        String section = strings.get("implicit-section-name");
        if (section != null) {
            function.section = module.strings().intern(section);
            strings.remove("implicit-section-name");
        }
    }

    private void upgradeCall(Body body, int call, boolean inStrictFunction) {
        if (body.bundles(call) != 0) {
            dropEmptyAttachedCall(body, call);
        }
        int list = body.attributes(call);
        if (list == AttributeTable.EMPTY) {
            return;
        }
        list = fittedToSignature(list, body.detail(call));
        for (int i = types.parameterCount(body.detail(call)); i < body.argumentCount(call); i++) {
            list = fitted(list, AttributeTable.FIRST_PARAMETER + i, body.typeOf(body.argument(call, i)));
        }
        // Outside a strict function, the attribute only ever kept a library call from being folded.
        int set = attributes.functionSet(list);
        if (!inStrictFunction && attributes.has(set, AttributeKind.STRICTFP) && !isConstrained(body.callee(call))) {
            AttributeSetBuilder modern = attributes.builder().addAll(set).remove(AttributeKind.STRICTFP);
            list = attributes.withSet(
                    list,
                    AttributeTable.FUNCTION,
                    modern.add(AttributeKind.NOBUILTIN).build());
        }
        if (list != body.attributes(call)) {
            body.setAttributes(call, list);
        }
    }

    private int fittedToSignature(int list, int signature) {
        long pair = (long) list << Integer.SIZE | signature;
        int cell = (31 * list + signature) & (fittingPairs.length() - 1);
        if (fittingPairs.getOpaque(cell) == pair) {
            return list;
        }
        int result = fitted(list, AttributeTable.RESULT, types.result(signature));
        for (int i = 0; i < types.parameterCount(signature); i++) {
            result = fitted(result, AttributeTable.FIRST_PARAMETER + i, types.parameter(signature, i));
        }
        if (result == list) {
            fittingPairs.setOpaque(cell, pair);
        }
        return result;
    }

    private boolean isConstrained(int callee) {
        FunctionData function = module.globals().asFunction(callee);
        return function != null && module.strings().startsWith(function.name(), "llvm.experimental.constrained.");
    }

    /** Returns a list without the attributes at a position that cannot describe a value of this type. */
    private int fitted(int list, int position, int type) {
        int set = attributes.setAt(list, position);
        int result = list;
        for (int i = 0; i < attributes.size(set) && !attributes.isString(set, i); i++) {
            AttributeKind kind = attributes.kind(set, i);
            if (!Typing.fits(types, kind, type) || (kind == AttributeKind.RANGE && !rangeFits(set, i, type))) {
                AttributeSetBuilder rest = attributes.builder().addAll(attributes.setAt(result, position));
                result = attributes.withSet(result, position, rest.remove(kind).build());
            }
        }
        return result;
    }

    private boolean rangeFits(int set, int index, int type) {
        return module.typeOf(module.lists().word((int) attributes.value(set, index), 0)) == types.scalar(type);
    }

    /** Without its operand, the bundle was only a hint. */
    private void dropEmptyAttachedCall(Body body, int call) {
        RecordPool lists = module.lists();
        int bundles = body.bundles(call);
        var kept = new IntArrayList();
        for (int i = 0; i < lists.length(bundles); i += 2) {
            if (lists.word(bundles, i + 1) > 0
                    || !module.strings().is(lists.word(bundles, i), "clang.arc.attachedcall")) {
                kept.add(lists.word(bundles, i));
                kept.add(lists.word(bundles, i + 1));
            }
        }
        if (kept.size() < lists.length(bundles)) {
            Operation operation = body.read(call, new Operation());
            operation.bundles = lists.intern(kept.elements(), kept.size());
            body.define(call, operation);
        }
    }

    private void markUnsafe(Body body, int slot) {
        if (Head.atomicOperation(body.head(slot)).isFloatingPoint()) {
            for (String name :
                    List.of("no.fine.grained.host.memory", "no.remote.memory.access", "ignore.denormal.mode")) {
                int kind = module.attachments().kindNamed(module.strings().intern("amdgpu." + name));
                body.setAttachment(slot, kind, module.nodes().tuple());
            }
        }
    }

    /** Old optimisers left branch weights behind when they changed the number of successors. */
    private void dropMiscountedWeights(Body body, int slot) {
        NodePool nodes = module.nodes();
        int profile = body.attachment(slot, AttachmentKind.PROF.ordinal());
        if (!nodes.is(profile, NodeKind.TUPLE) || !holdsString(profile, 0, "branch_weights")) {
            return;
        }
        int weights = nodes.elementCount(profile) - (holdsString(profile, 1, "expected") ? 2 : 1);
        int wanted = switch (body.opcode(slot)) {
            case BR, SWITCH, INDIRECTBR -> body.successorCount(slot);
            case CALL -> 1;
            case SELECT -> 2;
            default -> weights;
        };
        if (weights != wanted) {
            body.setAttachment(slot, AttachmentKind.PROF.ordinal(), Ref.NONE);
        }
    }

    private boolean holdsString(int tuple, int index, String text) {
        int element =
                index < module.nodes().elementCount(tuple) ? module.nodes().element(tuple, index) : Ref.NONE;
        return Ref.kind(element) == Ref.STRING && module.strings().is(Ref.index(element), text);
    }

    /** An entry of the lists of constructors and destructors once had only a priority and a function. */
    private void addDataField(String name) {
        ConstantPool constants = module.constants();
        if (!(module.globals().find(name) instanceof VariableData list)
                || !constants.is(list.initializer, ConstantKind.AGGREGATE)
                || types.kind(list.valueType) != TypeKind.ARRAY) {
            return;
        }
        int old = types.element(list.valueType);
        if (types.kind(old) != TypeKind.STRUCT || types.childCount(old) != 2) {
            return;
        }
        int type = types.literalStruct(new int[] {types.child(old, 0), types.child(old, 1), TypeTable.PTR}, false);
        int[] entries = new int[constants.operandCount(list.initializer)];
        for (int i = 0; i < entries.length; i++) {
            int entry = constants.operand(list.initializer, i);
            int[] fields = {constants.member(entry, 0), constants.member(entry, 1), constants.zero(TypeTable.PTR)};
            entries[i] = constants.aggregate(type, fields);
        }
        list.valueType = types.array(entries.length, type);
        list.initializer = constants.aggregate(list.valueType, entries);
        list.constant = false;
        module.globals().moveBefore(list, null);
        module.globalChanged(list);
    }
}
