package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.spec.AllocKind;
import io.llvmkit.ir.spec.AttributeKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The string attributes that LLVM gives a meaning. */
final class StringAttributeChecks extends Checks {
    enum Fault implements Rule {
        STRING_ATTRIBUTE_VALUE,
        STRING_ATTRIBUTE_CONFLICT,
        SIGNING_KEY_WITHOUT_SIGNING,
        ZEROED_VARIANT,
        VECTOR_VARIANT,
        MODULAR_FORMAT
    }

    /** The attributes that are true or false wherever they stand. */
    private static final List<String> FLAGS = List.of(
            "allow_direct_access_in_hot_patch_function",
            "less-precise-fpmad",
            "loader-replaceable",
            "marked_for_windows_hot_patching",
            "no-infs-fp-math",
            "no-inline-line-tables",
            "no-jump-tables",
            "no-nans-fp-math",
            "no-signed-zeros-fp-math",
            "profile-sample-accurate",
            "use-sample-profile");

    /** A set has at most one attribute of each row. */
    private static final String[][] EXCLUSIVE = {
        {"aarch64_pstate_sm_enabled", "aarch64_pstate_sm_compatible"},
        {
            "aarch64_za_state_agnostic",
            "aarch64_new_za",
            "aarch64_in_za",
            "aarch64_out_za",
            "aarch64_inout_za",
            "aarch64_preserves_za"
        },
        {
            "aarch64_za_state_agnostic",
            "aarch64_new_zt0",
            "aarch64_in_zt0",
            "aarch64_out_zt0",
            "aarch64_inout_zt0",
            "aarch64_preserves_zt0"
        },
    };

    private static final String EXCLUSIVE_PREFIX = "aarch64_";
    private static final String SIGNING_KEY = "sign-return-address-key";
    private static final String VECTOR_VARIANT_KEY = "vector-function-abi-variant";
    private static final String ZEROED_VARIANT_KEY = "alloc-variant-zeroed";
    private static final String MODULAR_FORMAT_KEY = "modular-format";
    private static final int MODULAR_FORMAT_PARTS = 5;

    /** The sets that have none of the attributes that depend on a function's type. */
    private final Marks fitAnyType = new Marks(attributes.setCount());

    /** Pairs of a key and a value that are valid in the set of any function. Most sets repeat a few. */
    private final KeyCache goodEntries = new KeyCache(Math.min(attributes.setCount(), 64));

    /** Pairs of a key and a value that are no flag, or a valid one. */
    private final KeyCache goodFlags = new KeyCache(Math.min(attributes.setCount(), 64));

    StringAttributeChecks(Cursor cursor) {
        super(cursor);
    }

    /** Returns whether LLVM lists a string attribute among its own. */
    static boolean isBuiltIn(String key) {
        return FLAGS.contains(key) || key.equals("denormal-fp-math") || key.equals("denormal-fp-math-f32");
    }

    /** Checks one string attribute of any set. */
    void checkFlag(int set, int index) {
        int key = attributes.key(set, index);
        int value = (int) attributes.value(set, index);
        if (!goodFlags.has(~key, value, 0) && isGoodFlag(key, value)) {
            goodFlags.add(~key, value, 0);
        }
    }

    private boolean isGoodFlag(int keyId, int value) {
        String key = strings.text(keyId);
        int errors = report.errorCount();
        if (FLAGS.contains(key)) {
            requireOneOf(key, strings.text(value), "true", "false", "");
        }
        return errors == report.errorCount();
    }

    void checkFunctionSet(int set) {
        boolean mayConflict = false;
        for (int i = 0; i < attributes.size(set); i++) {
            mayConflict |= attributes.isString(set, i)
                    && checkEntry(attributes.key(set, i), (int) attributes.value(set, i), set);
        }
        if (mayConflict) {
            checkConflicts(set);
        }
    }

    /** Checks one attribute, and returns whether any other could exclude it. */
    private boolean checkEntry(int key, int value, int set) {
        return !goodEntries.has(~key, value, 0) && checkNewEntry(key, value, set);
    }

    private boolean checkNewEntry(int key, int value, int set) {
        String name = strings.text(key);
        int errors = report.errorCount();
        checkValue(set, name, strings.text(value));
        boolean mayConflict = name.startsWith(EXCLUSIVE_PREFIX);
        if (errors == report.errorCount() && !mayConflict && !name.equals(SIGNING_KEY)) {
            goodEntries.add(~key, value, 0);
        }
        return mayConflict;
    }

    private void checkConflicts(int set) {
        for (String[] row : EXCLUSIVE) {
            String first = null;
            for (String key : row) {
                if (attributes.indexOf(set, key) < 0) {
                    continue;
                }
                if (first != null) {
                    report.here(
                            Fault.STRING_ATTRIBUTE_CONFLICT,
                            "a function cannot be both \"" + first + "\" and \"" + key + '"');
                    return;
                }
                first = key;
            }
        }
    }

    void checkAgainstType(int set, int functionType) {
        if (fitAnyType.has(set)) {
            return;
        }
        String vector = valueOf(set, VECTOR_VARIANT_KEY);
        String zeroed = valueOf(set, ZEROED_VARIANT_KEY);
        String format = valueOf(set, MODULAR_FORMAT_KEY);
        String need = vector == null ? null : VectorVariantName.unmetNeed(vector, types, functionType);
        if (vector != null && need != null) {
            report.here(Fault.VECTOR_VARIANT, "the vector variant \"" + Reporter.clip(vector) + "\" must " + need);
        }
        if (zeroed != null && globals.find(zeroed) instanceof FunctionData variant) {
            checkZeroedVariant(set, functionType, variant);
        }
        if (format != null) {
            checkModularFormat(format.split(",", -1), functionType);
        }
        if (vector == null && zeroed == null && format == null) {
            fitAnyType.add(set);
        }
    }

    private void checkValue(int set, String key, String value) {
        switch (key) {
            case "frame-pointer" ->
                requireOneOf(key, value, "all", "non-leaf", "non-leaf-no-reserve", "reserved", "none");
            case "sign-return-address" -> requireOneOf(key, value, "all", "non-leaf", "none");
            case "branch-target-enforcement", "branch-protection-pauth-lr", "guarded-control-stack" ->
                requireOneOf(key, value, "true", "false", "");
            case "patchable-function-prefix", "patchable-function-entry", "warn-stack-size" ->
                require(unsignedOf(value) >= 0, key, value, "an unsigned 32-bit number");
            case "patchable-function-entry-section", ZEROED_VARIANT_KEY ->
                require(!value.isEmpty(), key, value, "a name");
            case "denormal-fp-math", "denormal-fp-math-f32" -> {
                for (String mode : value.split(",", 2)) {
                    requireOneOf(key, mode, "ieee", "preserve-sign", "positive-zero", "dynamic", "");
                }
            }
            case "target-features" -> {
                for (String feature : value.split(",", -1)) {
                    boolean signed = feature.startsWith("+") || feature.startsWith("-");
                    if (!require(signed || value.isEmpty(), key, feature, "features that each start with '+' or '-'")) {
                        break;
                    }
                }
            }
            case SIGNING_KEY -> {
                requireOneOf(key, value, "a_key", "b_key");
                if (attributes.indexOf(set, "sign-return-address") < 0) {
                    report.here(
                            Fault.SIGNING_KEY_WITHOUT_SIGNING,
                            '"' + key + "\" needs \"sign-return-address\" beside it");
                }
            }
            default -> {}
        }
    }

    private void requireOneOf(String key, String value, String... choices) {
        if (!List.of(choices).contains(value)) {
            require(false, key, value, "one of \"" + String.join("\", \"", choices) + '"');
        }
    }

    private boolean require(boolean holds, String key, String value, String expected) {
        if (!holds) {
            report.here(
                    Fault.STRING_ATTRIBUTE_VALUE,
                    '"' + key + "\" takes " + expected + ", not \"" + Reporter.clip(value) + '"');
        }
        return holds;
    }

    private void checkZeroedVariant(int set, int functionType, FunctionData variant) {
        int variantSet = attributes.functionSet(variant.attributes);
        String family = valueOf(set, "alloc-family");
        String need = null;
        if (family != null && !family.equals(valueOf(variantSet, "alloc-family"))) {
            need = "have the same \"alloc-family\"";
        } else if (!new AllocKind(attributes.valueOr(variantSet, AttributeKind.ALLOCKIND, 0))
                .contains(AllocKind.ZEROED)) {
            need = "have 'zeroed' in its 'allockind'";
        } else if (variant.valueType != functionType) {
            need = "have type " + typeText(functionType);
        }
        if (need != null) {
            report.here(Fault.ZEROED_VARIANT, "the zeroed variant " + valueText(variant.ref()) + " must " + need)
                    .noteAtValue(variant.ref(), "it is declared here");
        }
    }

    private void checkModularFormat(String[] parts, int functionType) {
        int last = types.parameterCount(functionType) + (types.isVarArgs(functionType) ? 1 : 0);
        if (parts.length < MODULAR_FORMAT_PARTS) {
            report.here(
                    Fault.MODULAR_FORMAT,
                    "\"modular-format\" needs at least " + MODULAR_FORMAT_PARTS + " parts, not " + parts.length);
        } else if (unsignedOf(parts[2]) < 1 || unsignedOf(parts[2]) > last) {
            report.here(
                    Fault.MODULAR_FORMAT, "the third part of \"modular-format\" must be a number from 1 to " + last);
        }
    }

    private @Nullable String valueOf(int set, String key) {
        int index = attributes.indexOf(set, key);
        return index < 0 ? null : strings.text((int) attributes.value(set, index));
    }

    /** Returns the value of decimal digits that fit 32 bits, and -1 for any other text. */
    private static long unsignedOf(String text) {
        long value = text.isEmpty() ? -1 : 0;
        for (int i = 0; i < text.length() && value >= 0; i++) {
            char digit = text.charAt(i);
            value = 10 * value + digit - '0';
            value = digit < '0' || digit > '9' || value >>> Integer.SIZE != 0 ? -1 : value;
        }
        return value;
    }
}
