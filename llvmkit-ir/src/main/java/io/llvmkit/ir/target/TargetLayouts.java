package io.llvmkit.ir.target;

import static io.llvmkit.ir.target.Architecture.AARCH64_32;
import static io.llvmkit.ir.target.Architecture.PPC64;
import static io.llvmkit.ir.target.Architecture.PPC64LE;
import static io.llvmkit.ir.target.Architecture.X86;
import static io.llvmkit.ir.target.Architecture.X86_64;
import static io.llvmkit.ir.target.OperatingSystem.AIX;
import static io.llvmkit.ir.target.OperatingSystem.WINDOWS;

/** The layout string that LLVM's code generator for a triple expects, under the triple's default ABI. */
final class TargetLayouts {
    private static final String POINTERS_32 = "-p:32:32";
    private static final String MICROSOFT_POINTERS = "-p270:32:32-p271:32:32-p272:64:64";
    private static final String GPU_VECTORS =
            "-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024";

    private final Triple triple;
    private final Architecture architecture;
    private final OperatingSystem system;
    private final Environment environment;
    private final String order;

    private TargetLayouts(Triple triple) {
        this.triple = triple;
        this.architecture = triple.architecture();
        this.system = triple.operatingSystem();
        this.environment = triple.environment();
        this.order = architecture.isBigEndian() ? "E" : "e";
    }

    /** Returns the empty string for an architecture that has no code generator. */
    static String of(Triple triple) {
        var layouts = new TargetLayouts(triple);
        String rest = layouts.afterByteOrder();
        return rest.isEmpty() ? "" : layouts.order + rest;
    }

    private String afterByteOrder() {
        return switch (architecture) {
            case X86, X86_64 -> x86();
            case ARM, ARMEB, THUMB, THUMBEB -> arm();
            case AARCH64, AARCH64_BE, AARCH64_32 -> aarch64();
            case PPC, PPCLE, PPC64, PPC64LE -> powerPc();
            case MIPS, MIPSEL -> mips(false);
            case MIPS64, MIPS64EL -> mips(true);
            case RISCV32, RISCV32BE -> riscvMangling() + "-p:32:32-i64:64-n32-S128";
            case RISCV64, RISCV64BE, LOONGARCH64, BPFEL, BPFEB -> "-m:e-p:64:64-i64:64-i128:128-n32:64-S128";
            case LOONGARCH32 -> "-m:e-p:32:32-i64:64-n32-S128";
            case WASM32 -> wasm(POINTERS_32);
            case WASM64 -> wasm("-p:64:64");
            case NVPTX -> nvptx("-p:32:32-p6:32:32-p7:32:32");
            case NVPTX64 -> nvptx("-p6:32:32");
            case R600 -> "-m:e-p:32:32" + GPU_VECTORS + "-v2048:2048-n32:64-S32-A5-G1";
            case AMDGCN ->
                "-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32"
                        + "-p8:128:128:128:48-p9:192:256:256:32" + GPU_VECTORS
                        + "-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9";
            case SPIRV -> GPU_VECTORS + "-n8:16:32:64-G10";
            case SPIRV32 -> POINTERS_32 + GPU_VECTORS + "-n8:16:32:64-G1";
            case SPIR, SPIR64, SPIRV64 -> spirv64();
            case SPARC, SPARCEL -> "-m:e-p:32:32-i64:64-i128:128-f128:64-n32-S64";
            case SPARCV9 -> "-m:e-i64:64-i128:128-n32:64-S128";
            case SYSTEMZ ->
                mangling() + when(system == OperatingSystem.ZOS, "-p1:32:32")
                        + "-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64";
            case ARC -> "-m:e-p:32:32-i1:8:32-i8:8:32-i16:16:32-i32:32:32-f32:32:32-i64:32-f64:32-a:0:32-n32";
            case AVR -> "-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8";
            case CSKY ->
                "-m:e-S32-p:32:32-i32:32:32-i64:32:32-f32:32:32-f64:32:32-v64:32:32-v128:32:32-a:0:32-Fi32-n32";
            case DXIL ->
                "-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
                        + "-v48:16:16-v96:32:32-v192:64:64";
            case HEXAGON ->
                "-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64"
                        + "-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048";
            case LANAI -> "-m:e-p:32:32-i64:64-a:0:32-n32-S64";
            case M68K -> "-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16";
            case MSP430 -> "-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16";
            case VE ->
                "-m:e-i64:64-n32:64-S128-v64:64:64-v128:64:64-v256:64:64-v512:64:64-v1024:64:64-v2048:64:64"
                        + "-v4096:64:64-v8192:64:64-v16384:64:64";
            case XCORE -> "-m:e-p:32:32-i1:8:32-i8:8:32-i16:16:32-i64:32-f64:32-a:0:32-n32";
            case XTENSA -> "-m:e-p:32:32-i8:8:32-i16:16:32-i64:64-n32";
            default -> "";
        };
    }

    private String x86() {
        boolean is64 = architecture == X86_64;
        boolean isX32 = environment == Environment.GNUX32 || environment == Environment.MUSLX32;
        boolean isMcu = system == OperatingSystem.ELFIAMCU;
        String integers = isMcu ? "-i64:32-f64:32" : "-i128:128-f64:32:64";
        String longDouble = is64 || system.isDarwin() || triple.isWindowsMsvc() ? "-f80:128" : "-f80:32";
        return mangling()
                + when(!is64 || isX32, POINTERS_32)
                + MICROSOFT_POINTERS
                + (is64 || system == WINDOWS ? "-i64:64-i128:128" : integers)
                + (isMcu ? "-f128:32" : longDouble)
                + (is64 ? "-n8:16:32:64" : "-n8:16:32")
                + (isMcu || (!is64 && system == WINDOWS) ? "-a:0:32-S32" : "-S128");
    }

    private String arm() {
        String standard = "-i64:64-v128:64:128-a:0:32-n32-S64";
        String old = "-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32";
        String abi;
        if (triple.objectFormat() == ObjectFormat.MACHO) {
            ArmName name = triple.armName();
            boolean isBareMetal =
                    environment == Environment.EABI || system == OperatingSystem.UNKNOWN || name.isMicrocontroller();
            String apple = name.version().equals("v7k") ? "-i64:64-a:0:32-n32-S128" : old;
            abi = isBareMetal ? standard : apple;
        } else {
            boolean namesEabi = environment.name().contains("EABI")
                    || environment == Environment.ANDROID
                    || environment == Environment.OHOS;
            abi = system == OperatingSystem.NETBSD && !namesEabi ? old : standard;
        }
        return mangling() + POINTERS_32 + "-Fi8" + abi;
    }

    private String aarch64() {
        String start = switch (triple.objectFormat()) {
            case MACHO -> "-m:o" + when(architecture == AARCH64_32, POINTERS_32) + MICROSOFT_POINTERS;
            case COFF -> "-m:w" + MICROSOFT_POINTERS + "-p:64:64-i32:32";
            default ->
                "-m:e" + when(environment == Environment.GNU_ILP32, POINTERS_32) + MICROSOFT_POINTERS
                        + "-i8:8:32-i16:16:32";
        };
        return start + "-i64:64-i128:128-n32:64-S128-Fn32";
    }

    private String powerPc() {
        boolean is64 = architecture == PPC64 || architecture == PPC64LE;
        boolean hasDescriptors = system == AIX || (architecture == PPC64 && !usesElfV2());
        String descriptors = is64 ? "-Fi64" : "-Fi32";
        return mangling()
                + when(!is64 || system == OperatingSystem.LV2, POINTERS_32)
                + (hasDescriptors ? descriptors : "-Fn32")
                + (is64 ? "-i64:64-i128:128-n32:64" : "-i64:64-n32")
                + when(system == AIX, "-f64:32:64")
                + when(is64 && (system == AIX || system == OperatingSystem.LINUX), "-S128-v256:256:256-v512:512:512");
    }

    private boolean usesElfV2() {
        int version = triple.systemMajorVersion();
        return switch (system) {
                    case FREEBSD -> version == 0 || version >= 13;
                    case OPENBSD, LITEOS -> true;
                    default -> false;
                }
                || environment == Environment.OHOS
                || environment.name().startsWith("MUSL");
    }

    private String mips(boolean is64) {
        boolean isN32 = environment == Environment.GNUABIN32 || environment == Environment.MUSLABIN32;
        String integers = "-i8:8:32-i16:16:32-i64:64";
        return is64 || isN32
                ? "-m:e" + when(isN32, POINTERS_32) + integers + "-i128:128-n32:64-S128"
                : "-m:m" + POINTERS_32 + integers + "-n32-S64";
    }

    private String wasm(String pointers) {
        return "-m:e" + pointers + "-p10:8:8-p20:8:8-i64:64-i128:128"
                + when(system == OperatingSystem.EMSCRIPTEN, "-f128:64") + "-n32:64-S128-ni:1:10:20";
    }

    private static String nvptx(String pointers) {
        return pointers + "-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64";
    }

    private String spirv64() {
        if (triple.vendor() == Vendor.AMD && system == OperatingSystem.AMDHSA) {
            return GPU_VECTORS + "-n32:64-S32-G1-P4-A0";
        }
        return GPU_VECTORS + "-n8:16:32:64-G1" + when(triple.vendor() == Vendor.INTEL, "-P9-A0");
    }

    private String riscvMangling() {
        return triple.objectFormat() == ObjectFormat.MACHO ? "-m:o" : "-m:e";
    }

    private String mangling() {
        String windows = architecture == X86 ? "-m:x" : "-m:w";
        return switch (triple.objectFormat()) {
            case GOFF -> "-m:l";
            case MACHO -> "-m:o";
            case XCOFF -> "-m:a";
            case COFF -> system == WINDOWS || system == OperatingSystem.UEFI ? windows : "-m:e";
            default -> "-m:e";
        };
    }

    private static String when(boolean condition, String specifications) {
        return condition ? specifications : "";
    }
}
