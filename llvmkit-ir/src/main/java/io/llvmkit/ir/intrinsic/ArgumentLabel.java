package io.llvmkit.ir.intrinsic;

import java.util.List;

/** What LLVM prints in a comment before a constant argument of a call, such as {@code kind=f16}. */
public final class ArgumentLabel {
    private static final String FILL_MODE = "TensormapFillMode";

    private final String name;
    private final List<String> valueNames;

    /** The name of every value past the end of the list. */
    private final String otherwise;

    ArgumentLabel(String name, String valueSet) {
        this.name = name;
        this.valueNames = valueNames(valueSet);
        this.otherwise = valueSet.equals(FILL_MODE) ? "OOB-NaN fill" : "";
    }

    /** Returns the comment's text for a constant that is not an integer: the name and {@code =}. */
    public String comment() {
        return name.isEmpty() ? "" : name + "=";
    }

    /** Returns the comment's text for an integer constant, zero-extended: {@link #comment()} and its name, if any. */
    public String comment(long value) {
        return comment() + (value >= 0 && value < valueNames.size() ? valueNames.get((int) value) : otherwise);
    }

    /** LLVM's records only name these sets; their members are not in any {@code .td} file. */
    private static List<String> valueNames(String valueSet) {
        return switch (valueSet) {
            case "" -> List.of();
            case "Tcgen05MMAKind" -> List.of("f16", "tf32", "f8f6f4", "i8");
            case "Tcgen05CollectorUsageOp" -> List.of("discard", "lastuse", "fill", "use");
            case "TensormapElemType" ->
                List.of("u8 u16 u32 s32 u64 s64 f16 f32 f32.ftz f64 bf16 tf32 tf32.ftz b4x16 b4x16_p64 b6x16_p32"
                        .split(" "));
            case "TensormapInterleaveLayout" -> List.of("No interleave", "16B interleave", "32B interleave");
            case "TensormapSwizzleMode" ->
                List.of("No swizzling", "32B swizzling", "64B swizzling", "128B swizzling", "96B swizzling");
            case "TensormapSwizzleAtomicity" -> List.of("16B", "32B", "32B + 8B flip", "64B");
            case FILL_MODE -> List.of("Zero fill");
            default -> throw new IllegalStateException("the values of " + valueSet + " have no names here");
        };
    }
}
