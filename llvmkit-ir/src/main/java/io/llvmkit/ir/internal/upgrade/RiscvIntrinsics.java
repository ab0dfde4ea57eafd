package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The scalar cryptography intrinsics of RISC-V, which once worked on whole registers and took an 8-bit selector. */
final class RiscvIntrinsics {
    private RiscvIntrinsics() {}

    static @Nullable Rewrite rewriteFor(OldDeclaration old) {
        String name = "riscv." + old.wordAt(Math.min("riscv.".length(), old.name.length()));
        boolean isWide = old.result() == TypeTable.I64;
        boolean isOld = switch (name) {
            case "riscv.aes32dsi", "riscv.aes32dsmi", "riscv.aes32esi", "riscv.aes32esmi" ->
                old.name.equals(name) && old.parameter(2) != TypeTable.I32;
            case "riscv.sm4ks", "riscv.sm4ed" -> isWide || old.parameter(2) != TypeTable.I32;
            case "riscv.sha256sig0", "riscv.sha256sig1", "riscv.sha256sum0", "riscv.sha256sum1" -> isWide;
            case "riscv.sm3p0", "riscv.sm3p1" -> isWide;
            default -> false;
        };
        if (!isOld) {
            return null;
        }
        FunctionData successor = old.successor(name);
        return call -> {
            int[] arguments = call.args();
            Arrays.setAll(
                    arguments,
                    i -> i == 2 ? call.i32(call.immediate(i)) : call.cast(Opcode.TRUNC, call.arg(i), TypeTable.I32));
            return call.cast(Opcode.SEXT, call.recall(successor, arguments), call.type());
        };
    }
}
