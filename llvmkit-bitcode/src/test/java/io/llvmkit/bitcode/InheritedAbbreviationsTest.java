package io.llvmkit.bitcode;

import static io.llvmkit.bitcode.Modules.moduleWith;
import static io.llvmkit.bitcode.Modules.record;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.format.TypeCode;
import io.llvmkit.bitcode.stream.BlockForm;
import io.llvmkit.bitcode.stream.PackedForm;
import io.llvmkit.ir.IrModule;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.testing.LlvmTools;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a block-info block defines must hold for its own stream alone, and only up to the next such block. */
class InheritedAbbreviationsTest {
    private static final String VARIABLE = "@0 = external global i300";

    /** A table of types with one abbreviation, for the width of an integer. Each takes the same number of bytes to define. */
    private record Types(BlockForm block, PackedForm integer) {
        static Types withBits(int bits) {
            var block = new BlockForm(BlockId.TYPES, 4);
            return new Types(block, block.packed(TypeCode.INTEGER, bits));
        }
    }

    private static final Types NARROW = Types.withBits(9);
    private static final Types WIDE = Types.withBits(14);

    @Test
    void streamsWithEqualAndWithDifferentOnesFollowEachOther() throws IOException {
        for (Types types : List.of(NARROW, NARROW, WIDE, WIDE, NARROW)) {
            assertBothRead(module(types, types.block));
        }
    }

    @Test
    void aLaterOneTakesThePlaceOfAnEarlier() throws IOException {
        assertBothRead(module(WIDE, NARROW.block, WIDE.block));
        assertBothRead(module(NARROW, NARROW.block));
        assertBothRead(module(NARROW, NARROW.block, WIDE.block, NARROW.block));
    }

    @Test
    void nothingRemainsOfAnEarlierOneOrOfAnotherStream() throws IOException {
        var unrelated = new BlockForm(BlockId.CONSTANTS, 4).array(1);
        for (byte[] bytes : List.of(module(WIDE, WIDE.block, unrelated), module(WIDE))) {
            assertBothRead(module(WIDE, WIDE.block));
            assertThat(LlvmTools.pipe(bytes, "llvm-dis").stderr()).contains("abbrev");
            assertThatThrownBy(() -> BitcodeReader.read(bytes))
                    .isInstanceOf(LlvmkitException.class)
                    .hasMessageContaining("there is no abbreviation 4");
        }
    }

    @Test
    void aBodyThatIsReadLaterHasThoseOfItsOwnStream() throws IOException {
        String code = "define i32 @f(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n";
        IrModule lazy = BitcodeReader.readLazily("lazy", Modules.assemble(code));
        BitcodeReader.read(module(WIDE, NARROW.block, WIDE.block));
        assertThat(lazy.toString()).endsWith(code);
    }

    private static void assertBothRead(byte[] bytes) {
        assertThat(LlvmTools.pipe(bytes, "llvm-dis").orFail().stdout()).contains(VARIABLE);
        assertThat(BitcodeReader.read(bytes).toString()).contains(VARIABLE);
    }

    /** Returns a module with {@link #VARIABLE}, and with a block-info block for each of some forms. */
    private static byte[] module(Types used, BlockForm... declared) throws IOException {
        return moduleWith(out -> {
            for (BlockForm form : declared) {
                out.declare(form);
            }
            out.enter(used.block);
            record(out, TypeCode.COUNT, 2);
            out.record(used.integer, 200, 0, 0, 0, 0);
            out.record(used.integer, 300, 0, 0, 0, 0);
            out.leave();
            record(out, ModuleCode.VARIABLE, 0, 0, 1, ModuleCode.HAS_VALUE_TYPE, 0, 0, 0, 0);
        });
    }
}
