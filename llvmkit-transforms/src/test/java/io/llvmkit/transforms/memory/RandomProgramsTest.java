package io.llvmkit.transforms.memory;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The law: no order of the memory passes changes what a program without undefined behaviour returns. */
class RandomProgramsTest {
    private static final List<String> PASSES = List.of("sroa", "early-cse", "gvn", "dse", "licm", "memcpyopt");
    private static final List<String> OBJECTS = List.of("%a", "%b", "%c", "@g");

    private final StringBuilder text = new StringBuilder();
    private Random random = new Random(0);
    private int names;

    @Test
    void resultsAreKept() {
        for (int seed = 0; seed < 60; seed++) {
            random = new Random(seed);
            List<String> passes = new ArrayList<>(PASSES);
            Collections.shuffle(passes, random);
            Cases.refined(String.join(",", passes), program());
        }
    }

    private String program() {
        text.setLength(0);
        line("@g = global [16 x i8] c\"abcdefghijklmnop\"\ndefine i64 @f(i32 %x) {");
        line("%sum = alloca i64\n%a = alloca [16 x i8]\n%b = alloca {i32, i32, i64}\n%c = alloca [2 x i64]");
        line("%wide = sext i32 %x to i64\nstore i64 %wide, ptr %sum");
        for (String local : OBJECTS.subList(0, 3)) {
            line("call void @llvm.memcpy.p0.p0.i64(ptr " + local + ", ptr @g, i64 16, i1 false)");
        }
        statements(0, "%wide");
        read("%wide");
        read("%wide");
        line("ret i64 " + define("load i64, ptr %sum") + "\n}");
        return text.toString();
    }

    private void statements(int depth, String index) {
        for (int count = 1 + random.nextInt(5); count > 0; count--) {
            int size = 1 + random.nextInt(8);
            switch (random.nextInt(depth < 2 ? 10 : 7)) {
                case 0, 1 -> read(index);
                case 2, 3, 4 -> write(index);
                case 5 ->
                    line("call void @llvm.memset.p0.i64(ptr " + pointer(index) + ", i8 " + random.nextInt(2) + ", i64 "
                            + size + ", i1 false)");
                case 6 ->
                    line("call void @llvm.memmove.p0.p0.i64(ptr " + pointer(index) + ", ptr " + pointer(index)
                            + ", i64 " + size + ", i1 false)");
                case 7, 8 -> branch(depth, index);
                default -> loop(depth);
            }
        }
    }

    private void branch(int depth, String index) {
        String label = "if" + names++;
        line("br i1 " + condition() + ", label %" + label + ".then, label %" + label + ".else");
        for (String side : List.of(".then:", ".else:")) {
            line(label + side);
            statements(depth + 1, index);
            line("br label %" + label);
        }
        line(label + ":");
    }

    private void loop(int depth) {
        String label = "loop" + names++;
        line("br label %L.in\nL.in:\nbr label %L\nL:\n%L.i = phi i64 [0, %L.in], [%L.next, %L.latch]"
                .replace("L", label));
        statements(depth + 1, "%" + label + ".i");
        line("br label %L.latch\nL.latch:\n%L.next = add i64 %L.i, 1\n%L.more = icmp ult i64 %L.next, 3"
                .replace("L", label));
        line("br i1 %L.more, label %L, label %L.out\nL.out:".replace("L", label));
    }

    private void read(String index) {
        int bits = 8 << random.nextInt(4);
        String type = typeOf(bits);
        String loaded = define("load " + type + ", ptr " + pointer(index) + ", align 1");
        String number = define("bitcast " + type + " " + loaded + " to i" + bits);
        String wide = bits == 64 ? number : define("zext i" + bits + " " + number + " to i64");
        String scaled = define("mul i64 " + define("load i64, ptr %sum") + ", 1000003");
        line("store i64 " + define("add i64 " + scaled + ", " + wide) + ", ptr %sum");
    }

    private void write(String index) {
        int bits = 8 << random.nextInt(4);
        String type = typeOf(bits);
        String sum = define("load i64, ptr %sum");
        String number = bits == 64 ? sum : define("trunc i64 " + sum + " to i" + bits);
        String value =
                random.nextInt(3) == 0 ? "zeroinitializer" : define("bitcast i" + bits + " " + number + " to " + type);
        line("store " + type + " " + value + ", ptr " + pointer(index) + ", align 1");
    }

    private String typeOf(int bits) {
        return bits > 8 && random.nextInt(4) == 0 ? "<2 x i" + bits / 2 + ">" : "i" + bits;
    }

    /** Returns a pointer with at least eight bytes after it. */
    private String pointer(String index) {
        String object = OBJECTS.get(random.nextInt(OBJECTS.size()));
        return switch (random.nextInt(24)) {
            case 0 -> define("getelementptr i8, ptr " + object + ", i64 " + define("and i64 " + index + ", 7"));
            case 1 -> define("select i1 " + condition() + ", ptr " + object + ", ptr %a");
            case 2, 3, 4, 5 -> define("getelementptr i8, ptr " + object + ", i64 " + random.nextInt(9));
            case 6, 7, 8, 9 -> define("getelementptr i8, ptr " + object + ", i64 4");
            default -> object;
        };
    }

    private String condition() {
        return define("icmp slt i32 %x, " + random.nextInt(4));
    }

    private String define(String instruction) {
        String name = "%v" + names++;
        line(name + " = " + instruction);
        return name;
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
