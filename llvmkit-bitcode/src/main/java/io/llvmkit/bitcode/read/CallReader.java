package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.FlagBits;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.InlineAsmData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.AsmConstraint;
import io.llvmkit.ir.internal.typing.InlineAsmRules;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.TailCallKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** Reads {@code call}, {@code invoke} and {@code callbr}, and the operand bundles whose records come before theirs. */
final class CallReader {
    private static final int CONVENTION_FIELD = CallingConvention.MAX_NUMBER << BodyCode.CALL_CONVENTION_SHIFT;
    private static final int CALL_MARKERS = CONVENTION_FIELD
            | BodyCode.CALL_TAIL
            | BodyCode.CALL_MUST_TAIL
            | BodyCode.CALL_NO_TAIL
            | BodyCode.CALL_HAS_FLAGS;

    private final ModuleTables tables;
    private final ModuleStore module;
    private final TypeTable types;
    private final TypedPointers typedPointers;
    private final BodyBuilder builder;
    private final Operation operation;
    private final Fields fields;

    /** The tag and the operand count of each bundle of the next call. */
    private final IntArrayList bundles = new IntArrayList();

    private final IntArrayList bundleOperands = new IntArrayList();
    private final IntArrayList targets = new IntArrayList();
    private boolean hasBundles;

    CallReader(ModuleTables tables, BodyBuilder builder, Fields fields) {
        this.tables = tables;
        this.module = tables.module;
        this.types = module.types();
        this.typedPointers = new TypedPointers(tables);
        this.builder = builder;
        this.operation = builder.operation;
        this.fields = fields;
    }

    /** Forgets the bundles that wait for a call, and returns whether there were any. */
    boolean dropBundles() {
        if (!hasBundles) {
            return false;
        }
        hasBundles = false;
        bundles.clear();
        bundleOperands.clear();
        return true;
    }

    void readBundle() {
        hasBundles = true;
        bundles.add(tables.bundleTags.get(fields.next()));
        int first = bundleOperands.size();
        while (fields.hasNext()) {
            if (fields.get(fields.size() - fields.remaining()) == BodyCode.BUNDLE_METADATA) {
                fields.next();
                bundleOperands.add(builder.nextMetadata());
            } else {
                bundleOperands.add(builder.nextTyped());
            }
        }
        bundles.add(bundleOperands.size() - first);
    }

    void readCall() {
        int attributes = tables.attributes.list(fields.nextInlined());
        int markers = nextMarkers(BodyCode.CALL_HAS_TYPE, CALL_MARKERS);
        int head = Head.withTailKind(Head.of(Opcode.CALL), tailKind(markers));
        if ((markers & BodyCode.CALL_HAS_FLAGS) != 0) {
            head = FlagBits.decode(head, fields.next());
        }
        readCallee(head, markers >>> BodyCode.CALL_CONVENTION_SHIFT, attributes);
        addBundles();
    }

    void readInvoke() {
        int attributes = tables.attributes.list(fields.next());
        int markers = nextMarkers(BodyCode.INVOKE_HAS_TYPE, CallingConvention.MAX_NUMBER);
        int normal = builder.nextBlock();
        int unwind = builder.nextBlock();
        readCallee(Head.of(Opcode.INVOKE), markers, attributes);
        addBundles();
        operation.add(normal).add(unwind);
    }

    void readCallBranch() {
        int attributes = tables.attributes.list(fields.next());
        int markers = nextMarkers(BodyCode.CALL_HAS_TYPE, CONVENTION_FIELD);
        builder.forms.exempt();
        targets.clear();
        targets.add(builder.nextBlock());
        for (int i = fields.nextUpTo(fields.size(), "the number of targets"); i > 0; i--) {
            targets.add(builder.nextBlock());
        }
        readCallee(Head.of(Opcode.CALLBR), markers >>> BodyCode.CALL_CONVENTION_SHIFT, attributes);
        if (targets.size() > 1 && module.constants().is(operation.operand(0), ConstantKind.INLINE_ASM)) {
            turnAddressesIntoLabels(module.constants().inlineAsmOf(operation.operand(0)));
        }
        addBundles();
        addAll(targets);
    }

    private int nextMarkers(int required, int optional) {
        long markers = fields.nextInlined();
        if ((markers & ~optional) != required) {
            throw Faults.unknown("for a call, the set of flags", markers);
        }
        return (int) markers;
    }

    @Inline
    private static TailCallKind tailKind(int markers) {
        if ((markers & BodyCode.CALL_NO_TAIL) != 0) {
            return TailCallKind.NO_TAIL;
        } else if ((markers & BodyCode.CALL_MUST_TAIL) != 0) {
            return TailCallKind.MUST_TAIL;
        }
        return (markers & BodyCode.CALL_TAIL) != 0 ? TailCallKind.TAIL : TailCallKind.NONE;
    }

    /** Reads the function type, the callee and the arguments. The convention is in the low bits of {@code convention}. */
    private void readCallee(int head, int convention, int attributes) {
        long signatureNumber = fields.nextInlined();
        int[] parameters = tables.types.parameters(signatureNumber);
        builder.addTyped();
        for (int parameter : parameters) {
            builder.addValue(parameter);
        }
        while (fields.hasNext()) {
            builder.addTyped();
        }
        operation.head = Head.withCallingConvention(head, convention & CallingConvention.MAX_NUMBER);
        operation.detail = tables.types.getInlined(signatureNumber);
        operation.argumentCount = operation.operandCount() - 1;
        operation.attributes = tables.types.hasTypedPointers()
                ? typedPointers.ofCall(attributes, signatureNumber, operation.operand(0))
                : attributes;
        builder.forms.noteContext(operation.attributes);
    }

    private void addBundles() {
        if (hasBundles) {
            takeBundles();
        }
    }

    private void takeBundles() {
        operation.bundles = tables.upgrades.bundles(module.lists().intern(bundles.elements(), bundles.size()));
        addAll(bundleOperands);
        dropBundles();
    }

    private void addAll(IntArrayList operands) {
        for (int i = 0; i < operands.size(); i++) {
            operation.add(operands.getInt(i));
        }
    }

    /** Before LLVM 15, the assembly took the address of each indirect target as one of its last arguments. */
    private void turnAddressesIntoLabels(InlineAsmData asm) {
        List<AsmConstraint> constraints = InlineAsmRules.check(module, asm);
        if (constraints.stream().anyMatch(constraint -> constraint.role() == AsmConstraint.Role.LABEL)) {
            return;
        }
        ConstantPool constants = module.constants();
        int kept = operation.argumentCount - (targets.size() - 1);
        for (int i = 1; i < targets.size(); i++) {
            int address = kept < 0 ? Ref.NONE : operation.operand(kept + i);
            if (!constants.is(address, ConstantKind.BLOCK_ADDRESS)
                    || Ref.block(constants.blockOf(address)) != targets.getInt(i)) {
                throw Faults.unsupported("the last arguments of an old 'callbr' are not the addresses of its targets");
            }
        }
        String[] texts = module.strings().text(asm.constraints()).split(",", -1);
        for (int i = 0, argument = 0; i < Math.min(texts.length, constraints.size()); i++) {
            if (constraints.get(i).takesArgument() && argument++ >= kept) {
                texts[i] = "!" + texts[i];
            }
        }
        int[] signature = new int[1 + kept];
        int[] arguments = new int[kept];
        signature[0] = types.result(operation.detail);
        for (int i = 0; i < kept; i++) {
            arguments[i] = operation.operand(1 + i);
            signature[1 + i] = builder.body.typeOf(arguments[i]);
        }
        int type = types.function(signature, types.isVarArgs(operation.detail));
        int attributes = operation.attributes;
        int labelled = module.strings().intern(String.join(",", texts));
        operation.reset(operation.head);
        operation.add(constants.inlineAsm(new InlineAsmData(type, asm.assembly(), labelled, asm.flags())));
        addAll(IntArrayList.wrap(arguments));
        operation.detail = type;
        operation.argumentCount = kept;
        operation.attributes = attributes;
    }
}
