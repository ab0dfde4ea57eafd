package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.target.Architecture;
import io.llvmkit.ir.target.OperatingSystem;
import io.llvmkit.ir.target.Triple;

/** Adds to an older layout string the specifications that its target has gained since. */
public final class DataLayoutUpgrade {
    private static final String MICROSOFT_POINTERS = "-p270:32:32-p271:32:32-p272:64:64";
    private static final String POINTERS_32 = "-p:32:32";
    private static final String I128 = "-i128:128";

    private DataLayoutUpgrade() {}

    /** Returns the layout as LLVM 22 writes it for the triple. Neither string has to be valid. */
    public static String upgrade(String layout, String triple) {
        Triple target = Triple.parse(triple);
        return switch (target.architecture()) {
            case X86, X86_64 -> x86(layout, target);
            case AARCH64, AARCH64_BE, AARCH64_32 ->
                withMicrosoftPointers(layout.isEmpty() || layout.contains("-Fn32") ? layout : layout + "-Fn32");
            case SPIR, SPIR64, SPIRV32, SPIRV64 -> withGlobalsSpace(layout);
            case R600 -> withElfMangling(withGlobalsSpace(layout));
            case AMDGCN -> withElfMangling(amdgcn(layout));
            case LOONGARCH64, RISCV64, RISCV64BE -> replaceFirst(layout, "-n64-", "-n32:64-");
            case SPARC, SPARCEL, SPARCV9, WASM32, WASM64 -> withI128AfterI64(layout);
            case MIPS64, MIPS64EL -> layout.contains("m:m") ? layout : withI128AfterI64(layout);
            case PPC, PPCLE -> withAixDoubles(layout, target);
            case PPC64, PPC64LE -> withAixDoubles(withI128AfterI64(layout), target);
            default -> layout;
        };
    }

    private static String x86(String layout, Triple target) {
        String result = withMicrosoftPointers(layout);
        if (target.operatingSystem() != OperatingSystem.ELFIAMCU && !result.contains(I128)) {
            result = withI128AfterIntegers(result);
        }
        boolean isMsvc32 = target.isWindowsMsvc() && target.architecture() == Architecture.X86;
        return isMsvc32 ? replaceFirst(result, "-f80:32-", "-f80:128-") : result;
    }

    /** Applies only where the mangling, pointers and integers all come before every other specification. */
    private static String withI128AfterIntegers(String layout) {
        String[] specifications = layout.split("-", -1);
        if (!specifications[0].equals("e")) {
            return layout;
        }
        int end = 1;
        boolean pastIntegers = false;
        for (int i = 1; i < specifications.length; i++) {
            String specification = specifications[i];
            boolean leads = !specification.isEmpty() && "mpi".indexOf(specification.charAt(0)) >= 0;
            if (specification.isEmpty() || (leads && pastIntegers)) {
                return layout;
            }
            pastIntegers = !leads;
            end += leads ? specification.length() + 1 : 0;
        }
        return insert(layout, end, I128);
    }

    /** Applies only where the layout starts with its byte order and mangling, and goes on after them. */
    private static String withMicrosoftPointers(String layout) {
        int end = "e-m:e".length();
        boolean usualStart = (layout.startsWith("e-m:") || layout.startsWith("E-m:"))
                && layout.startsWith("-", end)
                && layout.charAt(end - 1) >= 'a'
                && layout.charAt(end - 1) <= 'z';
        if (!usualStart || layout.contains(MICROSOFT_POINTERS)) {
            return layout;
        }
        return insert(
                layout,
                layout.startsWith(POINTERS_32 + "-", end) ? end + POINTERS_32.length() : end,
                MICROSOFT_POINTERS);
    }

    private static String amdgcn(String layout) {
        var result = new StringBuilder(withGlobalsSpace(layout));
        if (!has(layout, "ni")) {
            result.append("-ni:7:8:9");
        }
        if (layout.endsWith("ni:7")) {
            result.append(":8:9");
        } else if (layout.endsWith("ni:7:8")) {
            result.append(":9");
        }
        result.append(has(layout, "p7") ? "" : "-p7:160:256:256:32");
        result.append(has(layout, "p8") ? "" : "-p8:128:128:128:48");
        result.append(has(layout, "p9") ? "" : "-p9:192:256:256:32");
        return layout.contains("-p8:128:128-")
                ? replaceFirst(result.toString(), "-p8:128:128-", "-p8:128:128:128:48-")
                : result.toString();
    }

    private static String withGlobalsSpace(String layout) {
        if (has(layout, "G")) {
            return layout;
        }
        return layout.isEmpty() ? "G1" : layout + "-G1";
    }

    private static String withElfMangling(String layout) {
        return layout.contains("m:e") ? layout : "m:e-" + layout;
    }

    private static String withI128AfterI64(String layout) {
        return layout.contains(I128) ? layout : replaceFirst(layout, "-i64:64", "-i64:64" + I128);
    }

    private static String withAixDoubles(String layout, Triple target) {
        if (target.operatingSystem() != OperatingSystem.AIX || layout.isEmpty() || layout.contains("f64:32:64")) {
            return layout;
        }
        int stack = layout.indexOf("-S128");
        return insert(layout, stack < 0 ? layout.length() : stack, "-f64:32:64");
    }

    private static boolean has(String layout, String specificationStart) {
        return layout.startsWith(specificationStart) || layout.contains("-" + specificationStart);
    }

    private static String insert(String layout, int index, String addition) {
        return layout.substring(0, index) + addition + layout.substring(index);
    }

    private static String replaceFirst(String layout, String old, String replacement) {
        int at = layout.indexOf(old);
        return at < 0 ? layout : layout.substring(0, at) + replacement + layout.substring(at + old.length());
    }
}
