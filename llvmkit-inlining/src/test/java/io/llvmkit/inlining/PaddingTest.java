package io.llvmkit.inlining;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class PaddingTest {
    static final class Sample implements IntUnaryOperator {
        @Override
        public int applyAsInt(int n) {
            int sum = 0;
            for (int i = 1; i <= n; i++) {
                try {
                    sum += small(i) + marked(i) + 12 / (i - 1);
                } catch (ArithmeticException divisionByZero) {
                    sum += wanted(i);
                }
            }
            return sum;
        }

        static int small(int n) {
            return n;
        }

        @NotInlined
        static int marked(int n) {
            return 2 * n;
        }

        @Inline
        static int wanted(int n) {
            return 1000 * n + 2000 * n + 3000 * n + 4000 * n + 5000 * n + 6000 * n + 7000 * n;
        }
    }

    @Test
    void padsLongAndMarkedMethodsJustPastTheLimit() throws IOException {
        Map<String, Integer> before = lengths(sample());
        Map<String, Integer> after = lengths(Padding.applyTo(sample()));
        assertThat(after.get("applyAsInt")).isEqualTo(Padding.LONGEST_INLINED + 1);
        assertThat(after.get("marked")).isEqualTo(Padding.LONGEST_INLINED + 1);
        assertThat(after.get("small")).isEqualTo(before.get("small"));
        assertThat(after.get("wanted")).isEqualTo(before.get("wanted")).isGreaterThan(Padding.SMALL);
    }

    @Test
    void aPaddedClassPassesVerificationAndComputesTheSame() throws Exception {
        Class<?> padded = MethodHandles.lookup()
                .defineHiddenClass(Padding.applyTo(sample()), true)
                .lookupClass();
        var operator = (IntUnaryOperator) padded.getDeclaredConstructor().newInstance();
        assertThat(operator.applyAsInt(3)).isEqualTo(28_000 + (2 + 4 + 12) + (3 + 6 + 6));
    }

    @Test
    void paddingTwiceIsPaddingOnce() throws IOException {
        byte[] once = Padding.applyTo(sample());
        assertThat(Padding.applyTo(once)).isEqualTo(once);
    }

    private static byte[] sample() throws IOException {
        try (InputStream bytes = Sample.class.getResourceAsStream("PaddingTest$Sample.class")) {
            return bytes.readAllBytes();
        }
    }

    private static Map<String, Integer> lengths(byte[] classFile) {
        Map<String, Integer> lengths = new HashMap<>();
        var measure = new ClassVisitor(Opcodes.ASM9, new ClassWriter(0)) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, exceptions)) {
                    @Override
                    public void visitMaxs(int maxStack, int maxLocals) {
                        var end = new Label();
                        visitLabel(end);
                        lengths.put(name, end.getOffset());
                    }
                };
            }
        };
        new ClassReader(classFile).accept(measure, 0);
        return lengths;
    }
}
