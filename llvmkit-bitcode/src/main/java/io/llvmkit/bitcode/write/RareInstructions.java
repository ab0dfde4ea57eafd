package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.TypeKind;

/** Gives the fields of the instructions whose pattern is {@link HeadPlan#RARE}. */
final class RareInstructions {
    private final ModuleStore module;
    private final ValueIds values;
    private final NameTable syncScopes;
    private final Operands in;
    private final FieldBuffer fields;

    RareInstructions(ModuleWriter parent, Operands operands, FieldBuffer fields) {
        this.module = parent.module;
        this.values = parent.values;
        this.syncScopes = parent.syncScopes;
        this.in = operands;
        this.fields = fields;
    }

    /** Adds the fields of the instruction, and returns its code. */
    int describe(HeadPlan plan, int count) {
        int head = plan.head();
        Opcode opcode = Head.opcode(head);
        return switch (opcode.shape()) {
            case SWITCH -> describeSwitch(count);
            case INDIRECT_BRANCH -> {
                fields.add(in.typeOf(0)).add(in.value(0));
                in.addBlocks(1, count);
                yield BodyCode.INDIRECT_BRANCH;
            }
            case RESUME -> typed(0, count, BodyCode.RESUME);
            case UNREACHABLE -> BodyCode.UNREACHABLE;
            case CLEANUP_RETURN, CATCH_RETURN, CATCH_SWITCH, FUNCLET_PAD -> describePad(head, count);
            case LANDING_PAD -> describeLandingPad(head, count);
            case UNARY -> {
                in.addTyped(0, 1).add(Encodings.UNARY_OPERATIONS.encode(opcode));
                if (plan.flags() != 0) {
                    fields.add(plan.flags());
                }
                yield BodyCode.UNARY;
            }
            case LOAD -> {
                in.addTyped(0, 1).add(in.resultType()).add(plan.setting()).add(plan.flags());
                yield ordered(head, BodyCode.ATOMIC_LOAD);
            }
            case STORE -> {
                in.addTyped(1, 2).addOneOrTwo(in.typed(0)).add(plan.setting()).add(plan.flags());
                yield ordered(head, BodyCode.ATOMIC_STORE);
            }
            case FENCE -> ordered(head, BodyCode.FENCE);
            case COMPARE_EXCHANGE -> describeExchange(plan);
            case ATOMIC_RMW -> describeUpdate(plan);
            case VA_ARG -> {
                fields.add(in.typeOf(0)).add(in.value(0)).add(in.resultType());
                yield BodyCode.VA_ARG;
            }
            case SHUFFLE_VECTOR -> describeShuffle();
            case EXTRACT_VALUE -> indexed(typed(0, count, BodyCode.EXTRACT_VALUE));
            case INSERT_VALUE -> indexed(typed(0, count, BodyCode.INSERT_VALUE));
            case FREEZE -> typed(0, count, BodyCode.FREEZE);
            default -> throw new IllegalArgumentException(opcode + " has a pattern of its own");
        };
    }

    private int describeSwitch(int count) {
        fields.add(in.typeOf(0)).add(in.value(0)).add(in.block(1));
        for (int i = 2; i < count; i += 2) {
            fields.add(in.absolute(i)).add(in.block(i + 1));
        }
        return BodyCode.SWITCH;
    }

    private int describePad(int head, int count) {
        fields.add(in.value(0));
        if (Head.is(head, Opcode.CATCHSWITCH)) {
            fields.add(count - (Head.hasUnwindTarget(head) ? 2L : 1L));
            in.addBlocks(1, count);
            return BodyCode.CATCH_SWITCH;
        } else if (Head.isTerminator(head)) {
            in.addBlocks(1, count);
            return Head.is(head, Opcode.CATCHRET) ? BodyCode.CATCH_RETURN : BodyCode.CLEANUP_RETURN;
        }
        fields.add(count - 1L);
        return typed(1, count, Head.is(head, Opcode.CATCHPAD) ? BodyCode.CATCH_PAD : BodyCode.CLEANUP_PAD);
    }

    private int describeLandingPad(int head, int count) {
        fields.add(in.resultType()).add(Head.has(head, InstructionFlag.CLEANUP)).add(count);
        for (int i = 0; i < count; i++) {
            boolean isFilter = module.types().kind(in.body.typeOf(in.ref(i))) == TypeKind.ARRAY;
            fields.add(isFilter).addOneOrTwo(in.typed(i));
        }
        return BodyCode.LANDING_PAD;
    }

    private int describeExchange(HeadPlan plan) {
        in.addTyped(0, 2).add(in.value(2)).add(plan.flags());
        int code = ordered(plan.head(), BodyCode.COMPARE_EXCHANGE);
        fields.add(Encodings.ORDERINGS.encode(Head.failureOrdering(plan.head())))
                .add(Head.has(plan.head(), InstructionFlag.WEAK))
                .add(plan.setting());
        return code;
    }

    private int describeUpdate(HeadPlan plan) {
        in.addTyped(0, 2)
                .add(Encodings.ATOMIC_OPERATIONS.encode(Head.atomicOperation(plan.head())))
                .add(plan.flags());
        int code = ordered(plan.head(), BodyCode.ATOMIC_RMW);
        fields.add(plan.setting());
        return code;
    }

    private int describeShuffle() {
        int mask = values.mask(detail(), in.body.type(in.slot));
        in.addTyped(0, 1).add(in.value(1)).add(in.distanceTo(values.id(mask)));
        return BodyCode.SHUFFLE;
    }

    /** Adds the ordering and the scope, and returns {@code code}. */
    @NotInlined
    private int ordered(int head, int code) {
        fields.add(Encodings.ORDERINGS.encode(Head.ordering(head))).add(syncScopes.position(detail()));
        return code;
    }

    /** Ends a record with these operands, and returns {@code code}. */
    private int typed(int from, int to, int code) {
        in.addTyped(from, to);
        return code;
    }

    /** Ends a record with the indices of a member, and returns {@code code}. */
    private int indexed(int code) {
        int indices = detail();
        for (int i = 0, count = module.lists().length(indices); i < count; i++) {
            fields.add(Integer.toUnsignedLong(module.lists().word(indices, i)));
        }
        return code;
    }

    private int detail() {
        return in.body.detail(in.slot);
    }
}
