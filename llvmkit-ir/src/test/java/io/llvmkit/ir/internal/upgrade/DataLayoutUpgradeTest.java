package io.llvmkit.ir.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.testing.LlvmTools;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataLayoutUpgradeTest {
    @ParameterizedTest
    @CsvSource({
        "x86_64-unknown-linux-gnu, e-m:e-i64:64-f80:128-n8:16:32:64-S128",
        "x86_64-unknown-linux-gnu, e-S128-i64:64",
        "i686-pc-windows-msvc, e-m:x-p:32:32-i64:64-f80:32-n8:16:32-a:0:32-S32",
        "i386-pc-elfiamcu, e-m:e-p:32:32-i64:32-S32",
        "i686-pc-linux, e-m:e-p:32:32",
        "aarch64-unknown-linux, e-m:e-i64:64-n32:64-S128",
        "armv7-unknown-linux, e-m:e-p:32:32-i64:64",
        "amdgcn-amd-amdhsa, ''",
        "amdgcn-amd-amdhsa, e-p:64:64-p8:128:128-G1-ni:7",
        "r600, e-p:32:32",
        "spir64, e-i64:64",
        "spirv, e-i64:64",
        "riscv64, e-m:e-i64:64-n64-S128",
        "mips64, E-m:m-i64:64",
        "mips64, E-m:e-i64:64",
        "wasm32, e-p:32:32-i64:64-n32:64",
        "powerpc64-ibm-aix, E-m:a-i64:64-n32:64-S128",
        "s390x-ibm-linux, E-m:e-i64:64"
    })
    void upgradesAsLlvmsBitcodeReaderDoes(String triple, String layout) {
        String module = "target datalayout = \"" + layout + "\"\ntarget triple = \"" + triple + "\"\n";
        byte[] bitcode = LlvmTools.pipe(module, "llvm-as").orFail().stdoutBytes();
        assertThat(LlvmTools.pipe(bitcode, "llvm-dis").orFail().stdout())
                .contains("target datalayout = \"" + DataLayoutUpgrade.upgrade(layout, triple) + "\"");
    }
}
