package io.llvmkit.ir.target;

import java.util.List;
import java.util.Locale;

/** The first component of a {@link Triple}. */
public enum Architecture {
    UNKNOWN,
    ARM("xscale"),
    ARMEB("xscaleeb"),
    AARCH64("arm64", "arm64e", "arm64ec", "aarch64_lfi"),
    AARCH64_BE,
    AARCH64_32("arm64_32"),
    ARC,
    AVR,
    BPFEL("bpf", "bpf_le"),
    BPFEB("bpf_be"),
    CSKY,
    DXIL,
    HEXAGON,
    LOONGARCH32,
    LOONGARCH64,
    M68K,
    MIPS("mipseb", "mipsallegrex", "mipsisa32r6", "mipsr6"),
    MIPSEL("mipsallegrexel", "mipsisa32r6el", "mipsr6el"),
    MIPS64("mips64eb", "mipsn32", "mipsisa64r6", "mips64r6", "mipsn32r6"),
    MIPS64EL("mipsn32el", "mipsisa64r6el", "mips64r6el", "mipsn32r6el"),
    MSP430,
    PPC("powerpc", "powerpcspe", "ppc32"),
    PPCLE("powerpcle", "ppc32le"),
    PPC64("powerpc64", "ppu"),
    PPC64LE("powerpc64le"),
    R600,
    AMDGCN,
    RISCV32,
    RISCV64,
    RISCV32BE,
    RISCV64BE,
    SPARC,
    SPARCV9("sparc64"),
    SPARCEL,
    SYSTEMZ("s390x"),
    TCE,
    TCELE,
    THUMB,
    THUMBEB,
    X86("i386", "i486", "i586", "i686", "i786", "i886", "i986"),
    X86_64("amd64", "x86_64h"),
    XCORE,
    XTENSA,
    NVPTX,
    NVPTX64,
    AMDIL,
    AMDIL64,
    HSAIL,
    HSAIL64,
    SPIR,
    SPIR64,
    SPIRV("spirv1.5", "spirv1.6"),
    SPIRV32,
    SPIRV64,
    KALIMBA,
    SHAVE,
    LANAI,
    WASM32,
    WASM64,
    RENDERSCRIPT32,
    RENDERSCRIPT64,
    VE;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<String> aliases;

    Architecture(String... aliases) {
        this.aliases = List.of(aliases);
    }

    /** Returns whether this is 32-bit or 64-bit x86. */
    public boolean isX86() {
        return this == X86 || this == X86_64;
    }

    /** Returns whether this is 32-bit Arm, in either instruction set and byte order. */
    public boolean isArm() {
        return this == ARM || this == ARMEB || this == THUMB || this == THUMBEB;
    }

    /** Returns whether this is AArch64, in either byte order and with either pointer width. */
    public boolean isAArch64() {
        return this == AARCH64 || this == AARCH64_BE || this == AARCH64_32;
    }

    /** Returns whether this is one of AMD's two families of GPUs. */
    public boolean isAmdGpu() {
        return this == R600 || this == AMDGCN;
    }

    /** Returns whether this is 32-bit or 64-bit PTX. */
    public boolean isNvptx() {
        return this == NVPTX || this == NVPTX64;
    }

    /** Returns whether this is any RISC-V. */
    public boolean isRiscv() {
        return this == RISCV32 || this == RISCV64 || this == RISCV32BE || this == RISCV64BE;
    }

    /** Returns whether this is any PowerPC. */
    public boolean isPowerPc() {
        return this == PPC || this == PPCLE || this == PPC64 || this == PPC64LE;
    }

    /** Returns whether this is 32-bit or 64-bit WebAssembly. */
    public boolean isWasm() {
        return this == WASM32 || this == WASM64;
    }

    /** Returns whether this is logical, 32-bit or 64-bit SPIR-V. */
    public boolean isSpirv() {
        return this == SPIRV || this == SPIRV32 || this == SPIRV64;
    }

    /** Returns whether the most significant byte comes first in memory. */
    public boolean isBigEndian() {
        return switch (this) {
            case ARMEB, THUMBEB, AARCH64_BE, BPFEB, LANAI, M68K, MIPS, MIPS64, PPC, PPC64 -> true;
            case RISCV32BE, RISCV64BE, SPARC, SPARCV9, SYSTEMZ, TCE -> true;
            default -> false;
        };
    }

    static Architecture parse(String word) {
        for (Architecture candidate : values()) {
            if (candidate.aliases.contains(word) || candidate.isNamedBy(word)) {
                return candidate;
            }
        }
        return ArmName.parse(word).architecture();
    }

    private boolean isNamedBy(String word) {
        String name = name().toLowerCase(Locale.ROOT);
        if (!word.startsWith(name)) {
            return false;
        }
        String version = word.substring(name.length());
        return switch (this) {
            case X86 -> false;
            case KALIMBA -> true;
            case DXIL -> isAbsentOrUpTo(version, '9');
            case SPIRV32, SPIRV64 -> isAbsentOrUpTo(version, '6');
            default -> version.isEmpty();
        };
    }

    private static boolean isAbsentOrUpTo(String version, char lastMinor) {
        return version.isEmpty()
                || (version.length() == 4
                        && version.startsWith("v1.")
                        && version.charAt(3) >= '0'
                        && version.charAt(3) <= lastMinor);
    }
}
