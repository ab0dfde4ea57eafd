package io.llvmkit.transforms;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes a program with arbitrary control flow, irreducible cycles and dead blocks included. {@code @run} takes two bytes and
 * returns a hash of all that the program did. Cycles spend fuel, so it ends.
 */
final class RandomProgram {
    private static final int VARIABLES = 3;
    private static final List<String> OPERATIONS = List.of("add", "sub", "mul", "xor", "and", "or", "add nsw", "udiv");
    private static final List<String> PREDICATES = List.of("eq", "eq", "ne", "ult", "sgt");
    private static final String RUNTIME = """
            target datalayout = "e-i64:64-n8:16:32:64"
            @hash = internal global i32 0
            @fuel = internal global i32 0
            @cell = internal global i8 0
            define internal void @emit(i8 %x) noinline {
              %old = load i32, ptr @hash
              %wide = zext i8 %x to i32
              %shifted = mul i32 %old, 31
              %new = add i32 %shifted, %wide
              store i32 %new, ptr @hash
              ret void
            }
            define i32 @run(i8 %a, i8 %b) {
              store i32 0, ptr @hash
              store i32 20, ptr @fuel
              store i8 0, ptr @cell
              %result = call i8 @f0(i8 %a, i8 %b, ptr @cell)
              call void @emit(i8 %result)
              %hash = load i32, ptr @hash
              ret i32 %hash
            }
            """;

    private final Random random;
    private final int functions;
    private int names;

    /** The code of each block, and the entries of the phi that it has for each variable. */
    private final List<StringBuilder> code = new ArrayList<>();

    private final List<List<List<String>>> entries = new ArrayList<>();
    private final String[] values = new String[VARIABLES];

    private RandomProgram(long seed) {
        random = new Random(seed);
        functions = 1 + random.nextInt(3);
    }

    static String of(long seed) {
        var program = new RandomProgram(seed);
        var text = new StringBuilder(RUNTIME);
        for (int i = 0; i < program.functions; i++) {
            text.append(program.function(i));
        }
        return text.toString();
    }

    private String function(int index) {
        int blocks = 2 + random.nextInt(12);
        code.clear();
        entries.clear();
        for (int block = 0; block < blocks; block++) {
            code.add(new StringBuilder());
            entries.add(List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
        }
        code.get(0).append("%local = alloca i8\nstore i8 1, ptr %local\n");
        for (int block = 0; block < blocks; block++) {
            for (int v = 0; v < VARIABLES; v++) {
                values[v] = block == 0 ? List.of("%a", "%b", "0").get(v) : "%v" + v + "." + block;
            }
            for (int count = random.nextInt(3) == 0 ? 0 : random.nextInt(4); count > 0; count--) {
                statement(code.get(block), index);
            }
            terminate(block, blocks);
        }
        var text = new StringBuilder("define internal i8 @f" + index + "(i8 %a, i8 %b, ptr %p) {\n");
        for (int block = 0; block < blocks; block++) {
            text.append("b").append(block).append(":\n");
            for (int v = 0; block > 0 && v < VARIABLES; v++) {
                List<String> incoming = entries.get(block).get(v);
                text.append("%v" + v + "." + block + " = ")
                        .append(incoming.isEmpty() ? "add i8 0, 0" : "phi i8 " + String.join(", ", incoming))
                        .append('\n');
            }
            text.append(code.get(block));
        }
        return text.append("}\n").toString();
    }

    private void statement(StringBuilder out, int function) {
        int variable = random.nextInt(VARIABLES);
        String pointer = pick(List.of("%local", "%p", "@cell"));
        switch (random.nextInt(9)) {
            case 0, 1 -> out.append("call void @emit(i8 " + operand() + ")\n");
            case 2 -> values[variable] = constant();
            case 3 -> out.append("store i8 " + operand() + ", ptr " + pointer + "\n");
            case 4 -> values[variable] = define(out, "load i8, ptr " + pointer);
            case 5 -> {
                if (function + 1 < functions) {
                    String arguments = "(i8 " + operand() + ", i8 " + operand() + ", ptr " + pointer + ")";
                    values[variable] = define(out, "call i8 @f" + (function + 1) + arguments);
                }
            }
            default -> values[variable] = define(out, pick(OPERATIONS) + " i8 " + values[variable] + ", " + operand());
        }
    }

    private void terminate(int block, int blocks) {
        StringBuilder out = code.get(block);
        int kind = random.nextInt(12);
        if (block == blocks - 1 || (kind == 0 && block > 0)) {
            boolean isDeadEnd = block < blocks - 1 && random.nextInt(4) == 0;
            out.append(isDeadEnd ? "unreachable\n" : "ret i8 " + operand() + "\n");
        } else if (kind < 4) {
            out.append("br " + forward(block, blocks) + "\n");
        } else if (kind < 6 && block > 0) {
            String left = define(out, "add i32 " + define(out, "load i32, ptr @fuel") + ", -1");
            out.append("store i32 " + left + ", ptr @fuel\n");
            String again = define(out, "icmp sgt i32 " + left + ", 0");
            String back = edge(block, 1 + random.nextInt(block));
            out.append("br i1 " + again + ", " + back + ", " + forward(block, blocks) + "\n");
        } else if (kind < 7) {
            out.append("switch i8 " + values[random.nextInt(VARIABLES)] + ", " + forward(block, blocks) + " [");
            for (int value = random.nextInt(2); value < 6; value += 1 + random.nextInt(2)) {
                out.append(" i8 " + value + ", " + forward(block, blocks));
            }
            out.append(" ]\n");
        } else {
            String test = "icmp " + pick(PREDICATES) + " i8 " + values[random.nextInt(VARIABLES)] + ", " + operand();
            String condition = define(out, test);
            out.append("br i1 " + condition + ", " + edge(block, block + 1) + ", " + forward(block, blocks) + "\n");
        }
    }

    private String forward(int block, int blocks) {
        return edge(block, block + 1 + random.nextInt(Math.min(3, blocks - block - 1)));
    }

    private String edge(int from, int to) {
        for (int v = 0; v < VARIABLES; v++) {
            entries.get(to).get(v).add("[ " + values[v] + ", %b" + from + " ]");
        }
        return "label %b" + to;
    }

    private String define(StringBuilder out, String instruction) {
        String name = "%t" + names++;
        out.append(name + " = " + instruction + "\n");
        return name;
    }

    private String operand() {
        return random.nextBoolean() ? constant() : values[random.nextInt(VARIABLES)];
    }

    private String constant() {
        return Integer.toString(random.nextInt(5));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
