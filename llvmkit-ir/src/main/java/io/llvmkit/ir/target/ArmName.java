package io.llvmkit.ir.target;

import java.util.List;

/**
 * An Arm architecture name taken apart: {@code thumbebv7m} is the Thumb instruction set, big-endian, version
 * {@code v7m}.
 */
record ArmName(Architecture architecture, String version) {
    private static final ArmName NONE = new ArmName(Architecture.UNKNOWN, "");
    private static final List<String> FAMILIES =
            List.of("arm64_32", "arm64e", "arm64", "aarch64_32", "aarch64_be", "aarch64", "arm", "thumb");
    private static final List<String> V6_MICROCONTROLLERS = List.of("v6m", "v6-m", "v6sm", "v6s-m");
    private static final List<String> LATER_MICROCONTROLLERS =
            List.of("v7m", "v7em", "v8m.base", "v8m.main", "v8.1m.main");

    static ArmName parse(String word) {
        for (String family : FAMILIES) {
            if (word.startsWith(family)) {
                return parse(family, word.substring(family.length()));
            }
        }
        return NONE;
    }

    private static ArmName parse(String family, String rest) {
        int from = rest.startsWith("eb") ? 2 : 0;
        int to = from == 0 && rest.endsWith("eb") ? rest.length() - 2 : rest.length();
        String version = rest.substring(from, to);
        boolean bigEndian = version.length() < rest.length();
        boolean wellFormed = version.length() < 2
                || (version.charAt(0) == 'v' && Character.isDigit(version.charAt(1)) && !version.contains("eb"));
        boolean predatesThumb = version.startsWith("v2") || version.startsWith("v3");
        if (!wellFormed || (family.equals("thumb") && predatesThumb) || (family.startsWith("aarch64") && bigEndian)) {
            return NONE;
        }
        Architecture architecture;
        if (family.equals("thumb") || V6_MICROCONTROLLERS.contains(version)) {
            architecture = bigEndian ? Architecture.THUMBEB : Architecture.THUMB;
        } else if (family.equals("arm")) {
            architecture = bigEndian ? Architecture.ARMEB : Architecture.ARM;
        } else {
            architecture = bigEndian || family.equals("aarch64_be") ? Architecture.AARCH64_BE : Architecture.AARCH64;
        }
        return new ArmName(architecture, version);
    }

    boolean isMicrocontroller() {
        return V6_MICROCONTROLLERS.contains(version) || LATER_MICROCONTROLLERS.contains(version);
    }
}
