package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.OR;
import static io.llvmkit.ir.spec.Opcode.XOR;
import static io.llvmkit.transforms.simplify.Patterns.isAllOnes;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replaces a small bitwise expression in just two values with one operation, if one has the same truth table. */
final class TruthTables {
    private static final int MAX_DEPTH = 3;
    private static final int FIRST = 0b1100;
    private static final int SECOND = 0b1010;
    private static final int ALL = 0b1111;
    private static final int TOO_MANY = -1;

    private final List<Value> leaves = new ArrayList<>(2);

    private TruthTables() {}

    static @Nullable Value fold(BinaryInst root, Combiner combiner) {
        if (!isBitwise(root.left()) && !isBitwise(root.right())) {
            return null;
        }
        TruthTables tables = new TruthTables();
        int table = tables.of(root, 0);
        if (table == TOO_MANY || tables.leaves.size() < 2) {
            return null;
        }
        Value a = tables.leaves.get(0);
        Value b = tables.leaves.get(1);
        return switch (table) {
            case 0 -> combiner.constants.zero(root.type());
            case ALL -> combiner.constants.allOnes(root.type());
            case FIRST -> a;
            case SECOND -> b;
            case ALL ^ FIRST -> combiner.build().not(a);
            case ALL ^ SECOND -> combiner.build().not(b);
            case FIRST & SECOND -> combiner.binary(AND, a, b);
            case FIRST | SECOND -> combiner.binary(OR, a, b);
            case FIRST ^ SECOND -> combiner.binary(XOR, a, b);
            default -> null;
        };
    }

    private int of(Value value, int depth) {
        if (isAllOnes(value)) {
            return ALL;
        }
        if (depth < MAX_DEPTH && value instanceof BinaryInst binary && isBitwise(binary)) {
            int left = of(binary.left(), depth + 1);
            int right = left == TOO_MANY ? TOO_MANY : of(binary.right(), depth + 1);
            return right == TOO_MANY
                    ? TOO_MANY
                    : binary.is(AND) ? left & right : binary.is(OR) ? left | right : left ^ right;
        }
        if (!leaves.contains(value)) {
            if (leaves.size() == 2) {
                return TOO_MANY;
            }
            leaves.add(value);
        }
        return leaves.get(0).equals(value) ? FIRST : SECOND;
    }

    private static boolean isBitwise(Value value) {
        return value instanceof BinaryInst binary && (binary.is(AND) || binary.is(OR) || binary.is(XOR));
    }
}
