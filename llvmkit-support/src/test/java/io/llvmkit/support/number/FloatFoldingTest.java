package io.llvmkit.support.number;

import static io.llvmkit.support.number.Rounding.NEAREST_EVEN;
import static io.llvmkit.support.number.Rounding.TOWARD_ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.testing.LlvmTools;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every format computes the bits that LLVM's constant folder computes. */
class FloatFoldingTest {
    private static final Map<Rounding, String> MODES = Map.of(
            Rounding.NEAREST_EVEN, "tonearest",
            Rounding.NEAREST_AWAY, "tonearestaway",
            Rounding.TOWARD_ZERO, "towardzero",
            Rounding.TOWARD_POSITIVE, "upward",
            Rounding.TOWARD_NEGATIVE, "downward");

    private record Case(String instruction, String type, String ours) {}

    private final Random random = new Random(1);
    private final List<Case> cases = new ArrayList<>();

    @ParameterizedTest
    @EnumSource
    void agreesWithLlvm(FloatFormat format) {
        for (int i = 0; i < 250; i++) {
            ApFloat a = FloatSamples.next(format, random);
            ApFloat b = i % 16 == 0 ? a.negate() : FloatSamples.next(format, random);
            arithmetic(a, b);
            rounded(a, b, FloatSamples.next(format, random), Rounding.values()[i % MODES.size()]);
            conversions(a);
        }
        StringBuilder module = new StringBuilder();
        for (int i = 0; i < cases.size(); i++) {
            Case c = cases.get(i);
            module.append("define " + c.type + " @f" + i + "() strictfp {\n%r = " + c.instruction + "\nret " + c.type
                    + " %r\n}\n");
        }
        List<String> answers = LlvmTools.pipe(module.toString(), "opt", "-S", "-passes=instsimplify")
                .orFail()
                .stdout()
                .lines()
                .filter(line -> line.startsWith("  ret "))
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .toList();
        assertThat(answers).hasSameSizeAs(cases);
        assertThat(answers.stream().filter("%r"::equals).count())
                .as("left unfolded")
                .isLessThan(cases.size() / 4);
        List<String> differences = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            String answer = answers.get(i);
            if (!answer.equals("%r") && !answer.equals(cases.get(i).ours))
                differences.add(cases.get(i) + " but LLVM: " + answer);
        }
        assertThat(differences).isEmpty();
    }

    private void arithmetic(ApFloat a, ApFloat b) {
        String operands = typed(a) + ", " + b;
        expect("fneg " + typed(a), a.negate());
        // The folder drops an added zero before it computes anything, which leaves a NaN signalling.
        if (!(a.isZero() && b.isSignaling()) && !(a.isSignaling() && b.isZero())) expect("fadd " + operands, a.add(b));
        expect("fsub " + operands, a.sub(b));
        if (hasSoundProduct(a, b)) expect("fmul " + operands, a.mul(b));
        expect("fdiv " + operands, a.div(b));
        expect("frem " + operands, a.rem(b));
        cases.add(new Case("fcmp olt " + operands, "i1", String.valueOf(a.compare(b) == ApFloat.Order.LESS)));
        int mask = random.nextInt(1024);
        cases.add(new Case(
                "call i1 @llvm.is.fpclass(" + typed(a) + ", i32 " + mask + ")",
                "i1",
                String.valueOf((a.classMask() & mask) != 0)));
        String both = typed(a) + ", " + typed(b);
        call("minimum", both, a.minimum(b));
        call("maximum", both, a.maximum(b));
        if (a.isNaN() && b.isNaN()) return; // Which of the two comes out is unspecified.
        call("minnum", both, a.minNum(b));
        call("maxnum", both, a.maxNum(b));
        call("minimumnum", both, a.minimumNum(b));
        call("maximumnum", both, a.maximumNum(b));
    }

    private void rounded(ApFloat a, ApFloat b, ApFloat c, Rounding mode) {
        String environment = ", metadata !\"round." + MODES.get(mode) + "\", metadata !\"fpexcept.ignore\"";
        String both = typed(a) + ", " + typed(b);
        call("experimental.constrained.fadd", both + environment, a.add(b, mode));
        call("experimental.constrained.fsub", both + environment, a.sub(b, mode));
        if (hasSoundProduct(a, b)) call("experimental.constrained.fmul", both + environment, a.mul(b, mode));
        if (!isInfinitePair(a.div(b))) call("experimental.constrained.fdiv", both + environment, a.div(b, mode));
        if (!isInfinitePair(a.fma(b, c, NEAREST_EVEN)))
            call("experimental.constrained.fma", both + ", " + typed(c) + environment, a.fma(b, c, mode));
        // Here the folder puts the default NaN in place of a signalling one.
        if (!a.isSignaling())
            call("experimental.constrained.nearbyint", typed(a) + environment, a.roundToIntegral(mode));
    }

    private void conversions(ApFloat a) {
        FloatFormat format = a.format();
        for (FloatFormat target : FloatFormat.values()) {
            if (target.width() == format.width()) continue;
            String opcode = target.width() < format.width() ? "fptrunc " : "fpext ";
            expect(
                    opcode + typed(a) + " to " + target.keyword(),
                    a.convert(target).value());
        }
        int width = 2 + random.nextInt(130);
        String type = "i" + width;
        ApInt integer = ApInt.of(width, new BigInteger(width, random)).ashr(random.nextInt(width));
        for (boolean signed : new boolean[] {false, true}) {
            String sign = signed ? "si" : "ui";
            expect(
                    sign + "tofp " + type + " " + integer + " to " + format.keyword(),
                    ApFloat.ofInteger(format, integer, signed, NEAREST_EVEN));
            String truncated =
                    a.toInteger(width, signed, TOWARD_ZERO).map(ApInt::toString).orElse("poison");
            cases.add(new Case("fpto" + sign + " " + typed(a) + " to " + type, type, truncated));
        }
    }

    /** For a pair of doubles, LLVM returns a zero or infinite factor as it is, whatever the sign of the other. */
    private static boolean hasSoundProduct(ApFloat a, ApFloat b) {
        return a.format() != FloatFormat.PPC_FP128 || !(a.isZero() || b.isZero() || a.isInfinite() || b.isInfinite());
    }

    /** For a pair of doubles, LLVM overflows to infinity in every rounding mode. */
    private static boolean isInfinitePair(ApFloat nearest) {
        return nearest.format() == FloatFormat.PPC_FP128 && nearest.isInfinite();
    }

    private void call(String intrinsic, String arguments, ApFloat ours) {
        expect("call " + ours.format().keyword() + " @llvm." + intrinsic + "(" + arguments + ")", ours);
    }

    private void expect(String instruction, ApFloat ours) {
        cases.add(new Case(instruction, ours.format().keyword(), ours.toString()));
    }

    private static String typed(ApFloat value) {
        return value.format().keyword() + " " + value;
    }
}
