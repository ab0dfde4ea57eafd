package io.llvmkit.ir.spec;

import java.util.Map;
import java.util.StringJoiner;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Goes between words and the constants that they name. */
final class Keywords {
    private Keywords() {}

    static <K extends Keyworded> @Nullable K find(K[] candidates, String keyword) {
        for (K candidate : candidates) {
            if (candidate.keyword().equals(keyword)) {
                return candidate;
            }
        }
        return null;
    }

    /** Spells a mask with the first names that cover it. */
    static <T> String spellMask(
            long mask, Map<String, T> named, ToLongFunction<T> maskOf, String separator, String empty) {
        var text = new StringJoiner(separator).setEmptyValue(empty);
        long rest = mask;
        for (var entry : named.entrySet()) {
            long part = maskOf.applyAsLong(entry.getValue());
            if ((rest & part) == part) {
                text.add(entry.getKey());
                rest &= ~part;
            }
        }
        return text.toString();
    }
}
