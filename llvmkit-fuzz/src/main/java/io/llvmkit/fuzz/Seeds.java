package io.llvmkit.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.bitcode.BitcodeWriter;
import io.llvmkit.fixtures.Fixture;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.support.LlvmkitException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The inputs that fuzzing starts from: the project's own fixtures, seen from this module's folder. */
public final class Seeds {
    private static final Path PRODUCERS = Path.of("../llvmkit-bitcode/src/test/resources/producers");
    private static final Path PROGRAMS = Path.of("../llvmkit-tablegen/src/test/resources/programs");
    private static final Pattern WORD = Pattern.compile("(?<![\\w%.@])[!#@]?[A-Za-z][\\w.-]{1,50}");
    private static final List<String> PIPELINES = List.of(
            "default<O1>",
            "module(function(sroa,loop(licm)),cgscc(inline,function<eager-inv>(dce)))",
            "repeat<3>(dce, simplifycfg)");

    private Seeds() {}

    /** Takes a target and a folder, and writes there the folder {@code seeds} and, for mutations, the file {@code words}. */
    public static void main(String[] arguments) throws IOException {
        Target target = Target.named(arguments[0]);
        Path folder = Files.createDirectories(Path.of(arguments[1], "seeds"));
        Set<String> words = new TreeSet<>();
        int count = 0;
        for (byte[] seed : of(target)) {
            Files.write(folder.resolve(Integer.toString(count++)), seed);
            WORD.matcher(new String(seed, ISO_8859_1)).results().forEach(word -> words.add('"' + word.group() + '"'));
        }
        Files.write(folder.resolveSibling("words"), words);
    }

    static List<byte[]> of(Target target) throws IOException {
        return switch (target) {
            case LEXER, PARSER -> Fixture.all().stream().map(Fixture::bytes).toList();
            case LARGE -> printed();
            case BITCODE -> bitcode();
            case RECORDS -> unwrappedBitcode().stream().map(Transcript::of).toList();
            case TABLEGEN -> files(PROGRAMS, ".td");
            case PIPELINE ->
                Stream.concat(PIPELINES.stream(), Target.PASSES.names().stream())
                        .map(text -> text.getBytes(ISO_8859_1))
                        .toList();
        };
    }

    /** The shortcuts are for text that is laid out as LLVM prints it. */
    private static List<byte[]> printed() throws IOException {
        List<byte[]> seeds = files(PRODUCERS, ".ll");
        for (Fixture fixture : Fixture.all()) {
            String printed = fixture.recordedAnswer().printed();
            seeds.add(printed.isEmpty() ? fixture.bytes() : printed.getBytes(ISO_8859_1));
        }
        return seeds;
    }

    static List<byte[]> unwrappedBitcode() throws IOException {
        return bitcode().stream().filter(bytes -> bytes[0] == 'B').toList();
    }

    private static List<byte[]> bitcode() throws IOException {
        List<byte[]> seeds = files(PRODUCERS, ".bc");
        for (Fixture fixture : Fixture.all()) {
            try {
                IrModule module = AsmParser.parse(fixture.name(), fixture.bytes());
                Verifier.verify(module);
                var out = new ByteArrayOutputStream();
                BitcodeWriter.write(module, out);
                seeds.add(out.toByteArray());
            } catch (LlvmkitException refused) {
                // Many fixtures are there to be refused.
            }
        }
        return seeds;
    }

    private static List<byte[]> files(Path folder, String suffix) throws IOException {
        List<byte[]> contents = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                if (file.toString().endsWith(suffix)) {
                    contents.add(Files.readAllBytes(file));
                }
            }
        }
        return contents;
    }
}
