package io.llvmkit.ir.spec;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.testing.LlvmTools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads facts out of LLVM's installed headers. */
final class LlvmHeaders {
    private LlvmHeaders() {}

    /** Returns the matches of a pattern in a header, of which there must be at least one. */
    static List<MatchResult> find(String header, String pattern) {
        try {
            String text =
                    Files.readString(LlvmTools.includeFolder().resolve("llvm").resolve(header));
            var matches = Pattern.compile(pattern, Pattern.MULTILINE)
                    .matcher(text)
                    .results()
                    .toList();
            assertThat(matches).as("%s in %s", pattern, header).isNotEmpty();
            return matches;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the first group of each match. */
    static List<String> words(String header, String pattern) {
        return find(header, pattern).stream().map(match -> match.group(1)).toList();
    }

    /** Returns what LLVM prints for a module, without verifying it. */
    static String reprint(String module) {
        return LlvmTools.pipe(module, "opt", "-S", "-disable-verify", "-disable-auto-upgrade-debug-info")
                .orFail()
                .stdout();
    }
}
