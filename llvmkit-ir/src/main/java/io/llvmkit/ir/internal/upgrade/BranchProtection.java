package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.target.Architecture;
import io.llvmkit.ir.target.Triple;
import java.util.ArrayList;
import java.util.List;

/**
 * Arm's branch protection was once asked for by module flags, which functions could override. Now each function says
 * what it has, and a flag of 2 records that this is so.
 */
final class BranchProtection {
    private static final String SIGN = "sign-return-address";
    private static final String SIGN_ALL = SIGN + "-all";
    private static final String SIGN_WITH_B = SIGN + "-with-bkey";
    private static final String SIGN_KEY = SIGN + "-key";
    private static final List<String> SWITCHES =
            List.of("branch-target-enforcement", "branch-protection-pauth-lr", "guarded-control-stack");
    private static final int ON = 1;
    private static final int IN_FUNCTIONS = 2;

    private BranchProtection() {}

    static void moveToFunctions(ModuleStore module, ModuleFlags flags) {
        String triple = module.targetTriple();
        if (!triple.startsWith("a") && !triple.startsWith("thumb") && !triple.startsWith("xscale")) {
            return; // Spares most modules the parsing of their triple.
        }
        Architecture architecture = Triple.parse(triple).architecture();
        if (!architecture.isArm() && !architecture.isAArch64()) {
            return;
        }
        List<String> keys = new ArrayList<>(SWITCHES);
        keys.addAll(List.of(SIGN, SIGN_ALL, SIGN_WITH_B));
        List<String> enabled = new ArrayList<>();
        for (String key : keys) {
            if (flags.valueOf(key) == IN_FUNCTIONS) {
                return;
            }
            if (flags.valueOf(key) == ON && (!key.startsWith(SIGN) || flags.valueOf(SIGN) == ON)) {
                enabled.add(key);
            }
        }
        for (FunctionData function : module.globals().functions()) {
            if (!function.isDeclaration()) {
                protect(new StringAttributes(module, function), enabled);
            }
        }
        for (String key : enabled) {
            flags.set(ModuleFlags.MIN, key, IN_FUNCTIONS);
        }
    }

    private static void protect(StringAttributes attributes, List<String> enabled) {
        if (enabled.contains(SIGN)) {
            attributes.putIfAbsent(SIGN, enabled.contains(SIGN_ALL) ? "all" : "non-leaf");
            attributes.putIfAbsent(SIGN_KEY, enabled.contains(SIGN_WITH_B) ? "b_key" : "a_key");
        } else if ("none".equals(attributes.get(SIGN))) {
            attributes.remove(SIGN);
            attributes.remove(SIGN_KEY);
        }
        for (String key : SWITCHES) {
            String value = attributes.get(key);
            if ("false".equals(value)) {
                attributes.remove(key);
            } else if (value == null ? enabled.contains(key) : value.equals("true")) {
                attributes.put(key, "");
            }
        }
    }
}
