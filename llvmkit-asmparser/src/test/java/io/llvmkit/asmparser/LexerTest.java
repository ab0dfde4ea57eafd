package io.llvmkit.asmparser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.llvmkit.testing.LlvmTools;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LexerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '`', textBlock = """
            define ` WORD
            i129 ` WORD
            if.then-1: ` LABEL
            -1: ` LABEL
            "a b": ` LABEL
            12: ` LABEL_NUMBER
            %x.y ` LOCAL_NAME
            %"a b" ` LOCAL_NAME
            %7 ` LOCAL_NUMBER
            @$f ` GLOBAL_NAME
            @7 ` GLOBAL_NUMBER
            $c ` COMDAT_NAME
            !llvm.loop ` METADATA_NAME
            !7 ` METADATA_NUMBER
            ^7 ` SUMMARY_NUMBER
            -123456789012345678901234567890 ` INTEGER
            u0xFF ` INTEGER
            +1.5e-3 ` FLOAT
            0xK3FFF8000000000000000 ` FLOAT
            "a;b" ` STRING
            ... ` ELLIPSIS
            %4294967296 ` ERROR
            é ` ERROR
            "open ` ERROR
            """)
    void readsOneToken(String text, TokenKind kind) {
        assertThat(tokens(text)).extracting(Token::kind, Token::text).containsExactly(tuple(kind, text));
    }

    @Test
    void skipsCommentsAndGivesPlaces() {
        var lexer = Lexer.of("in.ll", "; first\n  /* second */ ret");
        Token token = lexer.next();
        assertThat(token).isEqualTo(new Token(TokenKind.WORD, 23, 26, "ret"));
        assertThat(lexer.spanOf(token).line()).isEqualTo(2);
        assertThat(lexer.spanOf(token).column()).isEqualTo(16);
        assertThat(lexer.advance()).isEqualTo(TokenKind.END);
    }

    @Property(seed = "1", tries = 2000)
    void tokensAdvanceThroughAnyBytes(@ForAll byte[] bytes) {
        var lexer = Lexer.of("in.ll", bytes);
        for (int end = 0; lexer.advance() != TokenKind.END; end = lexer.end()) {
            assertThat(lexer.start()).isGreaterThanOrEqualTo(end);
            assertThat(lexer.end()).isGreaterThan(lexer.start()).isLessThanOrEqualTo(bytes.length);
        }
    }

    /** The words of attribute payloads belong to their value classes, and those of summaries are skipped. */
    @Test
    void knowsEveryKeywordOfLlvm() throws IOException {
        String header = Files.readString(LlvmTools.includeFolder().resolve("llvm/AsmParser/LLToken.h"), ISO_8859_1);
        String withoutPayloads =
                header.replaceAll("(?s)kw_read,.*kw_pzero,", "").replaceAll("(?s)kw_path,.*kw_notcold,", "");
        Set<String> theirs = new TreeSet<>();
        Pattern.compile("\\bkw_(\\w+),")
                .matcher(withoutPayloads)
                .results()
                .forEach(match -> theirs.add(match.group(1)));
        assertThat(theirs).hasSizeGreaterThan(250);
        assertThat(Word.spellings()).containsAll(theirs);
    }

    private static List<Token> tokens(String text) {
        var lexer = Lexer.of("in.ll", text);
        List<Token> tokens = new ArrayList<>();
        for (Token token = lexer.next(); token.kind() != TokenKind.END; token = lexer.next()) {
            tokens.add(token);
        }
        return tokens;
    }
}
