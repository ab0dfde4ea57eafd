package io.llvmkit.asmparser;

import io.llvmkit.support.Suggestions;
import java.util.Map;

/** What to add to a message about a word that does not belong: the one that was meant, or what became of it. */
final class Hints {
    private static final Map<String, String> REMOVED = Map.of(
            "x86_mmx", "use '<1 x i64>'",
            "linker_private", "use 'private'",
            "linker_private_weak", "use 'private'",
            "linkonce_odr_auto_hide", "use 'linkonce_odr unnamed_addr'",
            "noduplicates", "use 'nodeduplicate'",
            "singlethread", "use 'syncscope(\"singlethread\")'",
            "deplibs", "use '!llvm.dependent-libraries'",
            "malloc", "call '@malloc'",
            "free", "call '@free'",
            "getresult", "use 'extractvalue'");

    private Hints() {}

    /** Returns text to append to a message, which is empty if there is nothing to say. */
    static String forUnknownWord(String word) {
        String advice = REMOVED.get(word);
        return advice != null ? "; LLVM no longer has it: " + advice : didYouMean(word, Word.spellings(), "");
    }

    /** Returns text to append to a message, which is empty if no candidate is close. */
    static String didYouMean(String word, Iterable<String> candidates, String sigil) {
        return Suggestions.closest(word, candidates)
                .map(closest -> "; did you mean '" + sigil + closest + "'?")
                .orElse("");
    }
}
