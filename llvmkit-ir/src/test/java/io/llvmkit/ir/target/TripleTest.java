package io.llvmkit.ir.target;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.testing.LlvmTools;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TripleTest {
    @ParameterizedTest
    @CsvSource({
        "x86_64-unknown-linux-gnu, X86_64, UNKNOWN, LINUX, GNU, ELF",
        "x86_64-linux-gnu, X86_64, UNKNOWN, UNKNOWN, UNKNOWN, ELF",
        "i686-pc-win32, X86, PC, WINDOWS, UNKNOWN, COFF",
        "i686-pc-windows-msvc-elf, X86, PC, WINDOWS, MSVC, ELF",
        "arm64e-apple-ios17.0-simulator, AARCH64, APPLE, IOS, SIMULATOR, MACHO",
        "armv6m-none-none-eabihf, THUMB, UNKNOWN, UNKNOWN, EABIHF, ELF",
        "armv7eb-unknown-linux-android21, ARMEB, UNKNOWN, LINUX, ANDROID, ELF",
        "powerpc64-ibm-aix7.2-xcoff, PPC64, IBM, AIX, UNKNOWN, XCOFF",
        "wasm32-unknown-wasip2, WASM32, UNKNOWN, WASIP2, UNKNOWN, WASM",
        "dxilv1.6-pc-shadermodel6.6-compute, DXIL, PC, SHADERMODEL, COMPUTE, DXCONTAINER",
        "'', UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, ELF"
    })
    void readsComponentsByPosition(
            String text,
            Architecture machine,
            Vendor vendor,
            OperatingSystem system,
            Environment abi,
            ObjectFormat format) {
        Triple triple = Triple.parse(text);
        assertThat(List.of(
                        triple.architecture(),
                        triple.vendor(),
                        triple.operatingSystem(),
                        triple.environment(),
                        triple.objectFormat()))
                .isEqualTo(List.of(machine, vendor, system, abi, format));
        assertThat(triple).hasToString(text);
    }

    @Test
    void theEnumsKeepUpWithLlvmsHeader() throws IOException {
        String header = Files.readString(LlvmTools.includeFolder().resolve("llvm/TargetParser/Triple.h"));
        assertThat(Stream.of(Architecture.values()).skip(1).map(Architecture::name))
                .containsExactlyElementsOf(knownConstants(header, "ArchType"));
        assertThat(knownConstants(header, "VendorType")).hasSize(Vendor.values().length - 1);
        assertThat(knownConstants(header, "OSType")).hasSize(OperatingSystem.values().length - 1);
        assertThat(knownConstants(header, "EnvironmentType")).hasSize(Environment.values().length - 1);
        assertThat(knownConstants(header, "ObjectFormatType")).hasSize(ObjectFormat.values().length);
    }

    private static List<String> knownConstants(String header, String name) {
        int start = header.indexOf("enum " + name);
        String body = header.substring(start, header.indexOf("};", start)).replaceAll("//.*", "");
        return Pattern.compile("(\\w+),")
                .matcher(body)
                .results()
                .skip(1)
                .map(found -> found.group(1).toUpperCase(Locale.ROOT))
                .toList();
    }

    @Test
    void eachArchitectureIsInJustItsFamily() {
        Map<String, Predicate<Architecture>> families = Map.of(
                "i386 x86_64", Architecture::isX86,
                "armeb thumb", Architecture::isArm,
                "aarch64 aarch64_be", Architecture::isAArch64,
                "amdgcn r600", Architecture::isAmdGpu,
                "nvptx nvptx64", Architecture::isNvptx,
                "riscv32 riscv64", Architecture::isRiscv,
                "powerpc powerpc64le", Architecture::isPowerPc,
                "wasm32 wasm64", Architecture::isWasm,
                "spirv spirv64", Architecture::isSpirv);
        for (String names : families.keySet()) {
            for (String name : names.split(" ", -1)) {
                Architecture architecture = Triple.parse(name).architecture();
                assertThat(families.entrySet())
                        .filteredOn(family -> family.getValue().test(architecture))
                        .extracting(Map.Entry::getKey)
                        .containsExactly(names);
            }
        }
    }
}
