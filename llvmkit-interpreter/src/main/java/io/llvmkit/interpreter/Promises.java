package io.llvmkit.interpreter;

import io.llvmkit.ir.Attribute;
import io.llvmkit.ir.AttributeSet;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.semantics.FloatOperations;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.support.number.ApInt;
import java.util.Arrays;

/** Decodes what attributes and metadata promise of a value: breaking most gives poison, and {@code noundef} forbids it. */
final class Promises {
    private Promises() {}

    /** Applies the attributes of a parameter or a result to its registers. */
    static void apply(Assembler code, AttributeSet attributes, Operand value, String role) {
        if (attributes.isEmpty()) {
            return;
        }
        if (attributes.has(AttributeKind.NONNULL)) {
            poisonIfNull(code, value);
        }
        attributes
                .get(AttributeKind.RANGE)
                .map(range -> range.ranges().get(0))
                .ifPresent(range ->
                        ValueCode.poisonWhere(code, value, bits -> !contains(range.lower(), range.upper(), bits)));
        if (value.type().scalarType() instanceof FloatType) {
            attributes
                    .get(AttributeKind.NOFPCLASS)
                    .map(Attribute::number)
                    .ifPresent(mask -> ValueCode.poisonWhere(
                            code,
                            value,
                            bits -> (FloatOperations.ofBits(value.type(), bits).classMask() & mask) != 0));
        }
        if (attributes.has(AttributeKind.NOUNDEF)) {
            code.requireDefined(value, role + ", which is 'noundef',");
        }
    }

    /** As {@link #apply}, for a value that has other uses. Returns the value to pass on. */
    static Operand applyToCopy(Assembler code, AttributeSet attributes, Operand value, String role) {
        Operand passed = value;
        if (attributes.has(AttributeKind.NONNULL)
                || attributes.has(AttributeKind.RANGE)
                || attributes.has(AttributeKind.NOFPCLASS)) {
            passed = code.temporary(value.type());
            code.move(passed, value);
        }
        apply(code, attributes, passed, role);
        return passed;
    }

    static boolean hasAny(LoadInst load) {
        return load.attachment(AttachmentKind.NONNULL).isPresent()
                || load.attachment(AttachmentKind.RANGE).isPresent()
                || load.attachment(AttachmentKind.NOUNDEF).isPresent();
    }

    static void apply(Assembler code, LoadInst load, Operand value) {
        if (load.attachment(AttachmentKind.NONNULL).isPresent()) {
            poisonIfNull(code, value);
        }
        load.attachment(AttachmentKind.RANGE).ifPresent(node -> {
            ApInt[] bounds = new ApInt[node.elementCount()];
            Arrays.setAll(
                    bounds,
                    i -> node.constantElement(i).flatMap(Constant::intOrSplat).orElseThrow());
            ValueCode.poisonWhere(code, value, bits -> !anyContains(bounds, bits));
        });
        if (load.attachment(AttachmentKind.NOUNDEF).isPresent()) {
            code.requireDefined(value, "the value of a load with '!noundef'");
        }
    }

    private static void poisonIfNull(Assembler code, Operand pointer) {
        for (int lane = 0; lane < pointer.lanes(); lane++) {
            int a = pointer.lane(lane).register();
            code.emit((w, p) -> p[a] |= w[a] == 0);
        }
    }

    private static boolean anyContains(ApInt[] bounds, ApInt value) {
        for (int i = 0; i < bounds.length; i += 2) {
            if (contains(bounds[i], bounds[i + 1], value)) {
                return true;
            }
        }
        return false;
    }

    private static boolean contains(ApInt lower, ApInt upper, ApInt value) {
        return value.sub(lower).ult(upper.sub(lower));
    }
}
