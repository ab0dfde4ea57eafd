package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AttributeSetBuilder;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Brings a module that is read from bitcode up to date. LLVM upgrades more there than in text, and a body may be read
 * long after the rest.
 *
 * <p>The reader passes each thing through its method here as it reads it, so no body is walked again, and calls {@link
 * #finish} once. All attribute groups come before the first body. Many threads may upgrade the parts of bodies.
 */
public final class BitcodeUpgrades {
    private static final String UNSAFE_ATOMICS = "amdgpu-unsafe-fp-atomics";
    private static final String IMPLICIT_SECTION = "implicit-section-name";

    private final ModuleStore module;
    private final TypeTable types;
    private final AttributeTable attributes;
    private final AliasTags tags;

    /** By attribute set, a type that it is known to fit. Threads may race for an entry. */
    private int[] fittingTypes = {};

    /** Whether any attribute group has a string attribute that stands for something else today. */
    private boolean hasOldKeys;

    /** The functions that have been read and had {@link #UNSAFE_ATOMICS} set. */
    private final List<FunctionData> withUnsafeAtomics = Collections.synchronizedList(new ArrayList<>());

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
        if (set >= fittingTypes.length) {
            fittingTypes = Arrays.copyOf(fittingTypes, 2 * set + 1);
        }
        int size = attributes.size(set);
        return size > 0 && attributes.isString(set, size - 1) ? withModernStrings(set) : set;
    }

    private int withModernStrings(int set) {
        hasOldKeys |= attributes.indexOf(set, UNSAFE_ATOMICS) >= 0 || attributes.indexOf(set, IMPLICIT_SECTION) >= 0;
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

    /**
     * Upgrades the attributes of a well-typed call that is about to join a body.
     *
     * @return true only if every call with these attributes and types is modern
     */
    public boolean upgradeCall(Operation call, Body body) {
        int given = call.attributes;
        int list = fittedToSignature(given, call.detail);
        for (int i = types.parameterCount(call.detail); i < call.argumentCount; i++) {
            list = fitted(list, AttributeTable.FIRST_PARAMETER + i, body.typeOf(call.operand(1 + i)));
        }
        call.attributes = isStrict(list) ? strictCallAttributes(list, call.operand(0), body.function()) : list;
        return list == given && !isStrict(list);
    }

    /** Returns the list of a call's operand bundles without one that was only a hint, since it has no operand. */
    public int bundles(int given) {
        RecordPool lists = module.lists();
        int[] kept = lists.words(given);
        int length = 0;
        for (int i = 0; i < kept.length; i += 2) {
            if (kept[i + 1] > 0 || !module.strings().is(kept[i], "clang.arc.attachedcall")) {
                kept[length++] = kept[i];
                kept[length++] = kept[i + 1];
            }
        }
        return length == kept.length ? given : lists.intern(kept, length);
    }

    /** Returns the modern form of an instruction's {@code !tbaa}. */
    public int aliasTag(int tag) {
        return tags.upgraded(tag);
    }

    /** Gives a body that has been read what an old attribute of its function asks for. */
    public void finishBody(Body body) {
        if (hasOldKeys && takeUnsafeAtomics(body.function())) {
            withUnsafeAtomics.add(body.function());
            markUnsafeAtomics(body);
        }
    }

    /**
     * Upgrades all but the bodies, once everything else is read. Bodies that were left for later are read now only if
     * the module has an old intrinsic.
     *
     * @throws LlvmkitException if something old has no modern form
     */
    public void finish() {
        upgradeFunctions();
        addDataField("llvm.global_ctors");
        addDataField("llvm.global_dtors");
        var intrinsics = new IntrinsicUpgrade(module);
        intrinsics.upgradeBitcode();
        // Some old intrinsics have just become atomic instructions.
        for (FunctionData function : withUnsafeAtomics) {
            markUnsafeAtomics(function.definedBody());
        }
        new ModuleFlags(module).copyLinkerOptions();
        Upgrades.upgradeModuleMetadata(module);
        ArcRuntime.upgrade(module, intrinsics);
        intrinsics.finish();
    }

    private void upgradeFunctions() {
        for (GlobalData next = module.globals().first(GlobalData.Kind.FUNCTION); next != null; next = next.next()) {
            next.attributes = fittedToSignature(next.attributes, next.valueType);
            if (hasOldKeys) {
                moveToImplicitSection((FunctionData) next);
            }
        }
    }

    private void moveToImplicitSection(FunctionData function) {
        var strings = new StringAttributes(module, function);
        String section = strings.get(IMPLICIT_SECTION);
        if (section != null) {
            function.section = module.strings().intern(section);
            strings.remove(IMPLICIT_SECTION);
        }
    }

    @NotInlined
    private boolean isStrict(int list) {
        return attributes.has(attributes.functionSet(list), AttributeKind.STRICTFP);
    }

    /** Outside a strict function, the attribute only ever kept a library call from being folded. */
    private int strictCallAttributes(int list, int callee, FunctionData caller) {
        if (isStrict(caller.attributes) || isConstrained(callee)) {
            return list;
        }
        AttributeSetBuilder modern = attributes.builder().addAll(attributes.functionSet(list));
        modern.remove(AttributeKind.STRICTFP).add(AttributeKind.NOBUILTIN);
        return attributes.withSet(list, AttributeTable.FUNCTION, modern.build());
    }

    /** The children of a function type are in the order of the positions. */
    private int fittedToSignature(int list, int signature) {
        int result = list;
        int count = Math.min(types.childCount(signature), attributes.positionCount(list) - AttributeTable.RESULT);
        for (int i = 0; i < count; i++) {
            result = fitted(result, AttributeTable.RESULT + i, types.child(signature, i));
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
        if (set >= fittingTypes.length) {
            return withoutMisfits(list, position, type);
        }
        int result =
                set == AttributeTable.EMPTY || fittingTypes[set] == type ? list : withoutMisfits(list, position, type);
        if (result == list) {
            fittingTypes[set] = type;
        }
        return result;
    }

    private int withoutMisfits(int list, int position, int type) {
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

    /** Removes the old attribute, and returns whether it was set. */
    private boolean takeUnsafeAtomics(FunctionData function) {
        var strings = new StringAttributes(module, function);
        String value = strings.get(UNSAFE_ATOMICS);
        if (value != null) {
            strings.remove(UNSAFE_ATOMICS);
        }
        return "true".equals(value);
    }

    private void markUnsafeAtomics(Body body) {
        for (int slot = 0; slot < body.slotLimit(); slot++) {
            if (Head.is(body.head(slot), Opcode.ATOMICRMW)) {
                markUnsafe(body, slot);
            }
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
    public void dropMiscountedWeights(Body body, int slot) {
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
