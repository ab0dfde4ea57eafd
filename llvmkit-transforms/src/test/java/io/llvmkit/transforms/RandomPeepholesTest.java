package io.llvmkit.transforms;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Folds feed each other, so they are also checked on expressions that nobody chose. */
class RandomPeepholesTest {
    private static final int EXPRESSIONS = Integer.getInteger("llvmkit.refinement.expressions", 150);
    private static final List<String> OPERATIONS = List.of(
            "add?", "add", "sub?", "mul?", "and", "and", "or?", "xor", "shl?", "lshr?", "ashr?", "udiv?", "sdiv?",
            "urem", "srem", "umin", "smax");
    private static final List<String> PIPELINES =
            List.of("instcombine", "reassociate,instcombine", "simplify-demanded-bits,instcombine,bdce");

    private final Random random = new Random(22);
    private final List<String> earlier = new ArrayList<>();

    @Test
    void resultsRefineTheirSources() {
        for (int i = 0; i < EXPRESSIONS; i++) {
            earlier.clear();
            Refinement.check(pick(PIPELINES), random.nextBoolean() ? number(3) : bool(3), 8);
        }
    }

    private String number(int depth) {
        if (depth == 0) {
            return !earlier.isEmpty() && random.nextInt(4) == 0 ? pick(earlier) : pick(List.of("x", "x", "y"));
        }
        String made = switch (random.nextInt(9)) {
            case 0 -> "select(" + bool(depth - 1) + "," + operand(depth) + "," + operand(depth) + ")";
            case 1 -> extension("") + "(" + bool(depth - 1) + ")";
            case 2 -> extension("") + "(trunc2?(" + number(depth - 1) + "))";
            case 3 -> "trunc?(" + pick(OPERATIONS) + "(" + wide(depth) + "," + wide(depth) + "))";
            case 4 -> pick(OPERATIONS) + "(" + operand(depth) + "," + number(depth - 1) + ")";
            default -> pick(OPERATIONS) + "(" + number(depth - 1) + "," + operand(depth) + ")";
        };
        earlier.add(made);
        return made;
    }

    private String bool(int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(8)) {
            case 1 -> pick(List.of("and", "or?", "xor")) + "(" + bool(depth - 1) + "," + bool(depth - 1) + ")";
            case 2 -> "select(" + bool(depth - 1) + "," + bool(depth - 1) + "," + random.nextInt(2) + ")";
            case 3 -> "xor(" + bool(depth - 1) + ",1)";
            case 4 -> "trunc1?(" + number(depth - 1) + ")";
            default -> "cmp?(" + number(Math.max(0, depth - 1)) + "," + operand(Math.max(1, depth)) + ")";
        };
    }

    private String wide(int depth) {
        return extension("6") + "(" + number(random.nextInt(depth)) + ")";
    }

    private String extension(String width) {
        return random.nextBoolean() ? "sext" + width : "zext" + width + "?";
    }

    private String operand(int depth) {
        return random.nextBoolean() ? pick(List.of("C", "D", "0", "1", "-1")) : number(random.nextInt(depth));
    }

    private String pick(List<String> options) {
        return options.get(random.nextInt(options.size()));
    }
}
