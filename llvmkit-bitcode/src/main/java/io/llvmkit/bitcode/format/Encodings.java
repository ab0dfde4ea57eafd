package io.llvmkit.bitcode.format;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.AtomicOperation;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.CodeModel;
import io.llvmkit.ir.spec.ComdatSelection;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.DllStorage;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.ThreadLocalMode;
import io.llvmkit.ir.spec.UnnamedAddress;
import io.llvmkit.ir.spec.Visibility;
import io.llvmkit.ir.type.TypeKind;

/** The numbers that bitcode gives to the enums of the language. */
public final class Encodings {
    public static final Numbering<TypeKind> PLAIN_TYPES = new Numbering<>("type record", TypeKind.values())
            .from(2, TypeKind.VOID, TypeKind.FLOAT, TypeKind.DOUBLE, TypeKind.LABEL)
            .from(10, TypeKind.HALF)
            .from(13, TypeKind.X86_FP80, TypeKind.FP128, TypeKind.PPC_FP128, TypeKind.METADATA)
            .from(22, TypeKind.TOKEN, TypeKind.BFLOAT, TypeKind.X86_AMX);

    /** The weak linkages also have their numbers from before comdats, which Zig writes. */
    public static final Numbering<Linkage> LINKAGES = new Numbering<>("linkage", Linkage.values())
            .from(1, Linkage.WEAK)
            .from(4, Linkage.LINKONCE)
            .from(10, Linkage.WEAK_ODR, Linkage.LINKONCE_ODR)
            .from(0, Linkage.EXTERNAL)
            .from(2, Linkage.APPENDING, Linkage.INTERNAL)
            .from(7, Linkage.EXTERN_WEAK, Linkage.COMMON, Linkage.PRIVATE)
            .from(12, Linkage.AVAILABLE_EXTERNALLY)
            .from(16, Linkage.WEAK, Linkage.WEAK_ODR, Linkage.LINKONCE, Linkage.LINKONCE_ODR);

    public static final Numbering<UnnamedAddress> UNNAMED_ADDRESSES = new Numbering<>(
                    "kind of unnamed address", UnnamedAddress.values())
            .from(0, UnnamedAddress.NONE, UnnamedAddress.GLOBAL, UnnamedAddress.LOCAL);

    public static final Numbering<Visibility> VISIBILITIES = Numbering.inOrder("visibility", 0, Visibility.values());
    public static final Numbering<DllStorage> DLL_STORAGES = Numbering.inOrder("DLL storage", 0, DllStorage.values());
    public static final Numbering<CodeModel> CODE_MODELS = Numbering.inOrder("code model", 1, CodeModel.values());
    public static final Numbering<ThreadLocalMode> THREAD_MODES =
            Numbering.inOrder("thread-local mode", 0, ThreadLocalMode.values());
    public static final Numbering<ComdatSelection> COMDAT_SELECTIONS =
            Numbering.inOrder("comdat selection", 1, ComdatSelection.values());
    public static final Numbering<AtomicOrdering> ORDERINGS =
            Numbering.inOrder("atomic ordering", 0, AtomicOrdering.values());
    private static final Numbering<FloatPredicate> FLOAT_PREDICATES =
            Numbering.inOrder("predicate", 0, FloatPredicate.values());
    private static final Numbering<IntPredicate> INT_PREDICATES =
            Numbering.inOrder("predicate", BodyCode.FIRST_INT_PREDICATE, IntPredicate.values());

    public static final Numbering<AtomicOperation> ATOMIC_OPERATIONS = Numbering.inOrder(
                    "atomic operation", 0, AtomicOperation.values())
            .from(15, AtomicOperation.UINC_WRAP, AtomicOperation.UDEC_WRAP)
            .from(17, AtomicOperation.USUB_COND, AtomicOperation.USUB_SAT)
            .from(19, AtomicOperation.FMAXIMUM, AtomicOperation.FMINIMUM);

    public static final Numbering<Opcode> CASTS = new Numbering<>("cast", Opcode.values())
            .from(0, Opcode.TRUNC, Opcode.ZEXT, Opcode.SEXT, Opcode.FPTOUI, Opcode.FPTOSI, Opcode.UITOFP)
            .from(6, Opcode.SITOFP, Opcode.FPTRUNC, Opcode.FPEXT, Opcode.PTRTOINT, Opcode.INTTOPTR)
            .from(11, Opcode.BITCAST, Opcode.ADDRSPACECAST, Opcode.PTRTOADDR);

    public static final Numbering<Opcode> UNARY_OPERATIONS =
            new Numbering<>("unary operation", Opcode.values()).from(0, Opcode.FNEG);

    private static final Numbering<Opcode> INTEGER_OPERATIONS = new Numbering<>("integer operation", Opcode.values())
            .from(0, Opcode.ADD, Opcode.SUB, Opcode.MUL, Opcode.UDIV, Opcode.SDIV, Opcode.UREM, Opcode.SREM)
            .from(7, Opcode.SHL, Opcode.LSHR, Opcode.ASHR, Opcode.AND, Opcode.OR, Opcode.XOR);

    private static final Numbering<Opcode> FLOAT_OPERATIONS = new Numbering<>("float operation", Opcode.values())
            .from(0, Opcode.FADD, Opcode.FSUB, Opcode.FMUL)
            .from(4, Opcode.FDIV)
            .from(6, Opcode.FREM);

    public static final Numbering<DebugRecordKind> DEBUG_RECORDS = new Numbering<>(
                    "debug record", DebugRecordKind.values())
            .from(BodyCode.DEBUG_VALUE, DebugRecordKind.VALUE)
            .from(BodyCode.DEBUG_DECLARE, DebugRecordKind.DECLARE)
            .from(BodyCode.DEBUG_ASSIGN, DebugRecordKind.ASSIGN)
            .from(BodyCode.DEBUG_LABEL, DebugRecordKind.LABEL)
            .from(BodyCode.DEBUG_DECLARE_VALUE, DebugRecordKind.DECLARE_VALUE);

    private static final int MAX_ALIGNMENT_LOG2 = 32;

    private Encodings() {}

    public static int encodeBinary(Opcode opcode) {
        return (opcode.isFloatArithmetic() ? FLOAT_OPERATIONS : INTEGER_OPERATIONS).encode(opcode);
    }

    public static Opcode decodeBinary(long number, boolean onFloats) {
        return (onFloats ? FLOAT_OPERATIONS : INTEGER_OPERATIONS).decode(number);
    }

    /** Returns the number of the predicate in the {@link Head} of an {@code icmp} or an {@code fcmp}. */
    public static int encodeComparison(int head) {
        return Head.is(head, Opcode.ICMP)
                ? INT_PREDICATES.encode(Head.intPredicate(head))
                : FLOAT_PREDICATES.encode(Head.floatPredicate(head));
    }

    public static int decodeComparison(long predicate) {
        return predicate >= BodyCode.FIRST_INT_PREDICATE
                ? Head.withPredicate(Head.of(Opcode.ICMP), INT_PREDICATES.decode(predicate))
                : Head.withPredicate(Head.of(Opcode.FCMP), FLOAT_PREDICATES.decode(predicate));
    }

    /** Returns the field for a base-2 logarithm, or for {@link Head#NO_ALIGNMENT}. */
    public static int encodeAlignment(int log2) {
        return log2 + 1;
    }

    public static int decodeAlignment(long field) {
        if (field < 0 || field - 1 > MAX_ALIGNMENT_LOG2) {
            throw Faults.corrupt("an alignment of 2^" + (field - 1) + " is beyond 2^" + MAX_ALIGNMENT_LOG2);
        }
        return (int) field - 1;
    }
}
