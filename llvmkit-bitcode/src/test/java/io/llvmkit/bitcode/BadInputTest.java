package io.llvmkit.bitcode;

import static io.llvmkit.bitcode.Modules.moduleWith;
import static io.llvmkit.bitcode.Modules.record;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.llvmkit.bitcode.format.AttributeCode;
import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.ConstantCode;
import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.format.TypeCode;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.BlockForm;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
    private static final int MUTANTS = 1500;

    // The numbers of a type and of an attribute in LLVM's format.
    private static final int X86_AMX = 24;
    private static final int RANGE = 92;

    private static Diagnostic refusal(byte[] bytes) {
        LlvmkitException refusal =
                catchThrowableOfType(LlvmkitException.class, () -> BitcodeReader.read("in.bc", bytes));
        assertThat(refusal).as("the refusal of %d bytes", bytes.length).isNotNull();
        return refusal.diagnostics().get(0);
    }

    /** Returns a file with the types {@code void}, {@code void ()}, {@code i32}, {@code i64} and {@code {i32}}, and one function. */
    private static byte[] functionWith(Consumer<BitstreamWriter> content) throws IOException {
        return moduleWith(out -> {
            out.enter(new BlockForm(BlockId.TYPES));
            record(out, 2);
            record(out, TypeCode.FUNCTION, 0, 0);
            record(out, TypeCode.INTEGER, 32);
            record(out, TypeCode.INTEGER, 64);
            record(out, TypeCode.LITERAL_STRUCT, 0, 2);
            out.leave();
            record(out, ModuleCode.FUNCTION, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0);
            out.enter(new BlockForm(BlockId.FUNCTION));
            content.accept(out);
            out.leave();
        });
    }

    private static Consumer<BitstreamWriter> block(int id, int code, long... fields) {
        return out -> {
            out.enter(new BlockForm(id));
            record(out, code, fields);
            out.leave();
        };
    }

    @Test
    void aFileCutAtAnyLengthIsRefused() {
        byte[] theirs = Modules.produced("c-19");
        for (byte[] whole : List.of(theirs, Modules.write(BitcodeReader.read(theirs)))) {
            for (int length = 0; length < whole.length; length++) {
                Diagnostic fault = refusal(Arrays.copyOf(whole, length));
                assertThat(fault.rule()).isEqualTo("bitcode-truncated");
                assertThat(fault.toString()).startsWith("in.bc: error: at bit ");
            }
        }
        assertThat(refusal(Arrays.copyOf(Modules.produced("wrapped-22"), 1000)).message())
                .contains("wrapper header");
    }

    @Test
    void aNameWithAZeroByteIsRefused() throws IOException {
        for (String text : List.of("@name = global i8 0", "$name = comdat any @g = global i8 0, comdat($name)")) {
            String bytes = new String(Modules.assemble(text), StandardCharsets.ISO_8859_1);
            assertThat(refusal(bytes.replace("name", "na\0e").getBytes(StandardCharsets.ISO_8859_1))
                            .message())
                    .contains("zero byte");
        }
        byte[] local = functionWith(out -> {
            record(out, BodyCode.BLOCK_COUNT, 1);
            block(BlockId.NAMES, BodyCode.BLOCK_NAME, 0, 'a', 0).accept(out);
        });
        assertThat(refusal(local).message()).contains("zero byte");
    }

    @Test
    void aZeroOfATypeThatHasNoneIsRefused() throws IOException {
        byte[] file = moduleWith(block(BlockId.TYPES, X86_AMX).andThen(out -> {
            out.enter(new BlockForm(BlockId.CONSTANTS));
            record(out, ConstantCode.SET_TYPE, 0);
            record(out, ConstantCode.ZERO);
            out.leave();
        }));
        assertThat(refusal(file).message()).endsWith("a zero cannot have the type 'x86_amx'");
    }

    @Test
    void aVariableOfATypeThatTextRefusesIsRefused() throws IOException {
        byte[] file = moduleWith(block(BlockId.TYPES, X86_AMX)
                .andThen(out -> record(out, ModuleCode.VARIABLE, 0, 0, 0, ModuleCode.HAS_VALUE_TYPE, 0, 0, 0, 0)));
        assertThat(refusal(file).message()).endsWith("a global variable cannot hold 'x86_amx'");
    }

    @Test
    void aRangeWithEqualBoundsIsRefusedUnlessItIsEmptyOrFull() throws IOException {
        for (long empty : List.of(0L, 3L)) { // The sign is the lowest bit, so these are 0 and -1.
            assertThat(BitcodeReader.read(rangeFromAndTo(empty)).functions()).isEmpty();
        }
        assertThat(refusal(rangeFromAndTo(10)).message()).contains("the bounds of a range");
    }

    private static byte[] rangeFromAndTo(long bound) throws IOException {
        long[] group = {1, 0, AttributeCode.WITH_RANGE, RANGE, 8, bound, bound};
        return moduleWith(block(BlockId.ATTRIBUTE_GROUPS, AttributeCode.GROUP, group));
    }

    @Test
    void textIsNotBitcode() {
        byte[] text = "@g = global i8 0".getBytes(StandardCharsets.US_ASCII);
        assertThat(BitcodeReader.isBitcode(text)).isFalse();
        assertThat(refusal(text).message()).startsWith("at bit 0: this is not bitcode");
    }

    @Test
    void whatIsUnknownIsRefusedWithItsProducer() throws IOException {
        List<byte[]> files = List.of(
                moduleWith(out -> record(out, 99)),
                moduleWith(block(99, 1)),
                moduleWith(block(BlockId.TYPES, 99)),
                moduleWith(block(BlockId.CONSTANTS, 99)),
                moduleWith(block(BlockId.METADATA, 99, 0)),
                moduleWith(block(BlockId.ATTRIBUTE_GROUPS, AttributeCode.GROUP, 1, 0, AttributeCode.PLAIN, 999)),
                // A !DIAssignID with one more field.
                moduleWith(block(BlockId.METADATA, 47, 1, 5)),
                functionWith(out -> record(out, 99)));
        assertThat(files).allSatisfy(file -> {
            assertThat(refusal(file).rule()).isEqualTo("bitcode-unsupported");
            assertThat(refusal(file).message()).endsWith("(written by 'LLVM99.0.0')");
        });
    }

    @Test
    void noCountOrIdIsTrusted() throws IOException {
        assertThat(refusal(functionWith(out -> record(out, BodyCode.BLOCK_COUNT, 100_000_000)))
                        .message())
                .contains("the number of blocks is 100000000");
        assertThat(refusal(functionWith(out -> record(out, BodyCode.FREEZE, -100_000_000, 2)))
                        .message())
                .contains("there is no value 100000001");
        assertThat(refusal(moduleWith(block(BlockId.METADATA, MetadataCode.TUPLE, 100_000_001)))
                        .message())
                .contains("there is no metadata 100000000");
        assertThat(refusal(moduleWith(block(BlockId.METADATA, MetadataCode.STRINGS, 1L << 40, 0)))
                        .message())
                .contains("outside its blob");
    }

    @Test
    void nothingMayHoldItself() throws IOException {
        assertThat(refusal(moduleWith(block(BlockId.CONSTANTS, ConstantCode.BINARY, 0, 0, 0)))
                        .message())
                .contains("constant 0 is made of itself");
        assertThat(refusal(moduleWith(block(BlockId.TYPES, TypeCode.IDENTIFIED_STRUCT, 0, 0)))
                        .rule())
                .isEqualTo("nesting-limit");
    }

    @Test
    void anInstructionIsCheckedAgainstTheTypingRules() throws IOException {
        Diagnostic fault = refusal(functionWith(out -> {
            record(out, BodyCode.BLOCK_COUNT, 1);
            block(BlockId.CONSTANTS, ConstantCode.INTEGER, 2).accept(out);
            record(out, BodyCode.RETURN, 1);
        }));
        assertThat(fault.rule()).isEqualTo("return-type");
        assertThat(fault.message()).matches("at bit \\d+, in '@': the function returns 'void'.*");
    }

    /** Operands count back from the instruction. Before the first come the function, i32 0, i32 1 and i64 1. */
    @Test
    void anInstructionIsNotExcusedByASoundOneThatLooksLikeIt() throws IOException {
        assertThat(ruleOfSecond(BodyCode.BINARY, new long[] {3, 2, 0}, 4, 2, 0)).isEqualTo("operand-types-differ");
        assertThat(ruleOfSecond(BodyCode.LOAD, new long[] {4, 2, 1, 0}, 4, 2, 1, 0))
                .isEqualTo("pointer-operand");
        assertThat(ruleOfSecond(BodyCode.CAST, new long[] {3, 3, 1}, 4, 2, 1)).isEqualTo("invalid-cast");
        assertThat(ruleOfSecond(BodyCode.GEP, new long[] {0, 4, 4, 3, 3}, 0, 4, 5, 4, 3))
                .isEqualTo("member-index");
        int markers = BodyCode.CALL_HAS_TYPE;
        assertThat(ruleOfSecond(BodyCode.CALL, new long[] {0, markers, 1, 4}, 0, markers, 1, 4, 1))
                .isEqualTo("argument-count");
    }

    private static String ruleOfSecond(int code, long[] sound, long... faulty) throws IOException {
        assertThat(BitcodeReader.read(functionOf(code, sound)).functions()).hasSize(1);
        return refusal(functionOf(code, sound, faulty)).rule();
    }

    private static byte[] functionOf(int code, long[]... instructions) throws IOException {
        return functionWith(out -> {
            record(out, BodyCode.BLOCK_COUNT, 1);
            out.enter(new BlockForm(BlockId.CONSTANTS));
            record(out, ConstantCode.INTEGER, 0);
            record(out, ConstantCode.INTEGER, 2);
            record(out, ConstantCode.SET_TYPE, 3);
            record(out, ConstantCode.INTEGER, 2);
            out.leave();
            Arrays.stream(instructions).forEach(fields -> record(out, code, fields));
            record(out, BodyCode.RETURN);
        });
    }

    /** Whatever is read can be verified, printed and written, and whatever goes wrong is a refusal. */
    @ParameterizedTest
    @ValueSource(strings = {"c-14-g", "cpp-19-g", "c-16"})
    void mutantsAreReadOrRefused(String name) {
        byte[] theirs = Modules.produced(name);
        byte[] ours = Modules.write(BitcodeReader.read(theirs));
        var random = new Random(name.hashCode());
        int refused = 0;
        for (int i = 0; i < MUTANTS; i++) {
            byte[] mutant = (i % 2 == 0 ? ours : theirs).clone();
            mutant[random.nextInt(mutant.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
            try {
                IrModule module = BitcodeReader.read(mutant);
                assertThat(module.toString()).startsWith("; ModuleID");
                Modules.write(module);
                Verifier.verify(module);
            } catch (LlvmkitException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(MUTANTS / 5, MUTANTS - 1);
    }
}
