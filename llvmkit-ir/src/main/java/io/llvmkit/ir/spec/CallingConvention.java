package io.llvmkit.ir.spec;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How arguments and results pass between caller and callee. Any number up to {@link #MAX_NUMBER} is a convention;
 * one without a keyword of its own is spelled {@code cc} and the number.
 *
 * @param number the number that LLVM uses, in bitcode too
 */
public record CallingConvention(int number) implements Keyworded {
    /** The highest number that a module can hold. */
    public static final int MAX_NUMBER = 1023;

    private static final Map<Integer, String> KEYWORDS = new TreeMap<>();
    private static final Map<String, CallingConvention> BY_KEYWORD = new HashMap<>();

    public static final CallingConvention C = named(0, "ccc");
    public static final CallingConvention FAST = named(8, "fastcc");
    public static final CallingConvention COLD = named(9, "coldcc");
    public static final CallingConvention GHC = named(10, "ghccc");
    public static final CallingConvention HIPE = new CallingConvention(11);
    public static final CallingConvention ANYREG = named(13, "anyregcc");
    public static final CallingConvention PRESERVE_MOST = named(14, "preserve_mostcc");
    public static final CallingConvention PRESERVE_ALL = named(15, "preserve_allcc");
    public static final CallingConvention SWIFT = named(16, "swiftcc");
    public static final CallingConvention CXX_FAST_TLS = named(17, "cxx_fast_tlscc");
    public static final CallingConvention TAIL = named(18, "tailcc");
    public static final CallingConvention CFGUARD_CHECK = named(19, "cfguard_checkcc");
    public static final CallingConvention SWIFTTAIL = named(20, "swifttailcc");
    public static final CallingConvention PRESERVE_NONE = named(21, "preserve_nonecc");
    public static final CallingConvention X86_STDCALL = named(64, "x86_stdcallcc");
    public static final CallingConvention X86_FASTCALL = named(65, "x86_fastcallcc");
    public static final CallingConvention ARM_APCS = named(66, "arm_apcscc");
    public static final CallingConvention ARM_AAPCS = named(67, "arm_aapcscc");
    public static final CallingConvention ARM_AAPCS_VFP = named(68, "arm_aapcs_vfpcc");
    public static final CallingConvention MSP430_INTR = named(69, "msp430_intrcc");
    public static final CallingConvention X86_THISCALL = named(70, "x86_thiscallcc");
    public static final CallingConvention PTX_KERNEL = named(71, "ptx_kernel");
    public static final CallingConvention PTX_DEVICE = named(72, "ptx_device");
    public static final CallingConvention SPIR_FUNC = named(75, "spir_func");
    public static final CallingConvention SPIR_KERNEL = named(76, "spir_kernel");
    public static final CallingConvention INTEL_OCL_BI = named(77, "intel_ocl_bicc");
    public static final CallingConvention X86_64_SYSV = named(78, "x86_64_sysvcc");
    public static final CallingConvention WIN64 = named(79, "win64cc");
    public static final CallingConvention X86_VECTORCALL = named(80, "x86_vectorcallcc");
    public static final CallingConvention HHVM = named(81, "hhvmcc");
    public static final CallingConvention HHVM_C = named(82, "hhvm_ccc");
    public static final CallingConvention X86_INTR = named(83, "x86_intrcc");
    public static final CallingConvention AVR_INTR = named(84, "avr_intrcc");
    public static final CallingConvention AVR_SIGNAL = named(85, "avr_signalcc");
    public static final CallingConvention AVR_BUILTIN = new CallingConvention(86);
    public static final CallingConvention AMDGPU_VS = named(87, "amdgpu_vs");
    public static final CallingConvention AMDGPU_GS = named(88, "amdgpu_gs");
    public static final CallingConvention AMDGPU_PS = named(89, "amdgpu_ps");
    public static final CallingConvention AMDGPU_CS = named(90, "amdgpu_cs");
    public static final CallingConvention AMDGPU_KERNEL = named(91, "amdgpu_kernel");
    public static final CallingConvention X86_REGCALL = named(92, "x86_regcallcc");
    public static final CallingConvention AMDGPU_HS = named(93, "amdgpu_hs");
    public static final CallingConvention MSP430_BUILTIN = new CallingConvention(94);
    public static final CallingConvention AMDGPU_LS = named(95, "amdgpu_ls");
    public static final CallingConvention AMDGPU_ES = named(96, "amdgpu_es");
    public static final CallingConvention AARCH64_VECTOR_PCS = named(97, "aarch64_vector_pcs");
    public static final CallingConvention AARCH64_SVE_VECTOR_PCS = named(98, "aarch64_sve_vector_pcs");
    public static final CallingConvention WASM_EMSCRIPTEN_INVOKE = new CallingConvention(99);
    public static final CallingConvention AMDGPU_GFX = named(100, "amdgpu_gfx");
    public static final CallingConvention M68K_INTR = new CallingConvention(101);
    public static final CallingConvention AARCH64_SME_PRESERVEMOST_FROM_X0 =
            named(102, "aarch64_sme_preservemost_from_x0");
    public static final CallingConvention AARCH64_SME_PRESERVEMOST_FROM_X2 =
            named(103, "aarch64_sme_preservemost_from_x2");
    public static final CallingConvention AMDGPU_CS_CHAIN = named(104, "amdgpu_cs_chain");
    public static final CallingConvention AMDGPU_CS_CHAIN_PRESERVE = named(105, "amdgpu_cs_chain_preserve");
    public static final CallingConvention M68K_RTD = named(106, "m68k_rtdcc");
    public static final CallingConvention GRAAL = named(107, "graalcc");
    public static final CallingConvention ARM64EC_THUNK_X64 = new CallingConvention(108);
    public static final CallingConvention ARM64EC_THUNK_NATIVE = new CallingConvention(109);
    public static final CallingConvention RISCV_VECTOR = named(110, "riscv_vector_cc");
    public static final CallingConvention AARCH64_SME_PRESERVEMOST_FROM_X1 =
            named(111, "aarch64_sme_preservemost_from_x1");
    public static final CallingConvention RISCV_VLS_32 = named(112, "riscv_vls_cc(32)");
    public static final CallingConvention RISCV_VLS_64 = named(113, "riscv_vls_cc(64)");
    public static final CallingConvention RISCV_VLS_128 = named(114, "riscv_vls_cc(128)");
    public static final CallingConvention RISCV_VLS_256 = named(115, "riscv_vls_cc(256)");
    public static final CallingConvention RISCV_VLS_512 = named(116, "riscv_vls_cc(512)");
    public static final CallingConvention RISCV_VLS_1024 = named(117, "riscv_vls_cc(1024)");
    public static final CallingConvention RISCV_VLS_2048 = named(118, "riscv_vls_cc(2048)");
    public static final CallingConvention RISCV_VLS_4096 = named(119, "riscv_vls_cc(4096)");
    public static final CallingConvention RISCV_VLS_8192 = named(120, "riscv_vls_cc(8192)");
    public static final CallingConvention RISCV_VLS_16384 = named(121, "riscv_vls_cc(16384)");
    public static final CallingConvention RISCV_VLS_32768 = named(122, "riscv_vls_cc(32768)");
    public static final CallingConvention RISCV_VLS_65536 = named(123, "riscv_vls_cc(65536)");
    public static final CallingConvention AMDGPU_GFX_WHOLE_WAVE = named(124, "amdgpu_gfx_whole_wave");
    public static final CallingConvention CHERIOT_COMPARTMENTCALL = named(125, "cheriot_compartmentcallcc");
    public static final CallingConvention CHERIOT_COMPARTMENTCALLEE = named(126, "cheriot_compartmentcalleecc");
    public static final CallingConvention CHERIOT_LIBRARYCALL = named(127, "cheriot_librarycallcc");

    /** Refuses a number below zero or above {@link #MAX_NUMBER}. */
    public CallingConvention {
        if (number < 0 || number > MAX_NUMBER) {
            throw new IllegalArgumentException("a calling convention is a number from 0 to 1023, not " + number);
        }
    }

    private static CallingConvention named(int number, String keyword) {
        var convention = new CallingConvention(number);
        KEYWORDS.put(number, keyword);
        BY_KEYWORD.put(keyword, convention);
        return convention;
    }

    /** Returns the convention with this keyword, such as {@code fastcc} or {@code riscv_vls_cc(32)}, or null. */
    public static @Nullable CallingConvention ofKeyword(String keyword) {
        return BY_KEYWORD.get(keyword);
    }

    /** Returns every keyword that names a convention, in order of number. */
    public static List<String> keywords() {
        return List.copyOf(KEYWORDS.values());
    }

    /** Returns the spelling. That of {@link #C} is {@code ccc}, which the printer leaves out. */
    @Override
    public String keyword() {
        String keyword = KEYWORDS.get(number);
        return keyword != null ? keyword : "cc" + number;
    }

    @Override
    public String toString() {
        return keyword();
    }
}
