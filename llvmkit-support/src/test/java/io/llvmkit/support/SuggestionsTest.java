package io.llvmkit.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestionsTest {
    private static final List<String> WORDS = List.of("load", "store", "getelementptr", "ret", "x");

    @ParameterizedTest
    @CsvSource({"laod,load", "stor,store", "storee,store", "RET,ret", "getelemptr,getelementptr"})
    void findsTheWordBehindASlip(String typed, String meant) {
        assertThat(Suggestions.closest(typed, WORDS)).contains(meant);
    }

    @ParameterizedTest
    @CsvSource({"branch", "y", "load", "''"})
    void offersNothingForAnotherWordOrTheSameOne(String typed) {
        assertThat(Suggestions.closest(typed, WORDS)).isEmpty();
    }

    @Test
    void theOrderOfCandidatesDoesNotMatter() {
        assertThat(Suggestions.closest("xdiv", List.of("udiv", "sdiv"))).contains("sdiv");
        assertThat(Suggestions.closest("xdiv", List.of("sdiv", "udiv"))).contains("sdiv");
    }
}
