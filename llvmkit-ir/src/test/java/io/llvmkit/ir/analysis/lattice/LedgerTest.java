package io.llvmkit.ir.analysis.lattice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.testing.LlvmTools;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ledgers account for every public function of LLVM's headers: modelled by a method, or a gap with its reason. */
class LedgerTest {
    private static final Pattern TOKEN = Pattern.compile("[{}]|(public|private):|(operator[^\\w\\s(]+|\\w+)\\(");

    @ParameterizedTest
    @CsvSource({"Support, KnownBits", "IR, ConstantRange", "Analysis, ValueTracking"})
    void listsJustThePublicFunctions(String folder, String name) throws IOException {
        String header = Files.readString(LlvmTools.includeFolder().resolve("llvm/" + folder + "/" + name + ".h"));
        assertThat(ledger(name).keySet()).hasSameElementsAs(publicFunctions(header));
    }

    @ParameterizedTest
    @ValueSource(strings = {"KnownBits", "ConstantRange", "ValueTracking"})
    void namesMethodsThatExist(String name) throws IOException, ClassNotFoundException {
        for (String entry : ledger(name).values()) {
            if (entry.matches("gap: .+")) continue;
            String[] parts = entry.split("\\.", 2);
            Class<?> owner = Class.forName("io.llvmkit.ir.analysis."
                    + (parts[0].contains("/") ? parts[0].replace('/', '.') : "lattice." + parts[0]));
            assertThat(owner.getMethods())
                    .filteredOn(method -> method.getDeclaringClass() == owner)
                    .extracting(Method::getName)
                    .contains(parts[1]);
        }
    }

    private static Map<String, String> ledger(String name) throws IOException {
        try (InputStream in = requireNonNull(LedgerTest.class.getResourceAsStream(name + ".ledger"))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(" +", 2))
                    .collect(toMap(entry -> entry[0], entry -> entry[1]));
        }
    }

    /** Finds the names before a parenthesis in the namespace, and in the public parts of its classes. */
    private static Set<String> publicFunctions(String header) {
        String code = header.replaceAll("(?s)/\\*.*?\\*/", "")
                .replaceAll("(?m)//.*|^#.*", "")
                .replaceAll("= \\w+\\(\\)|<void\\(", "") // default arguments and function types
                .replaceAll("\\)\\s+: [^{;]*\\{", ") {") // initialiser lists
                .replaceAll("(?m)^(class|struct) [^;{]*\\{", "$0 $1:")
                .replace("class:", "private:")
                .replace("struct:", "public:");
        Set<String> names = new TreeSet<>();
        int depth = 0;
        boolean visible = true;
        for (Matcher token = TOKEN.matcher(code); token.find(); ) {
            if (token.group(1) != null) visible = token.group(1).equals("public");
            else if (token.group(2) == null) depth += token.group().equals("{") ? 1 : -1;
            else if (depth == 1 || (depth == 2 && visible && isInClass(code, token.start()))) names.add(token.group(2));
        }
        return names;
    }

    /** The body of a free function is as deep as a class's members are. */
    private static boolean isInClass(String code, int position) {
        int start = Math.max(code.lastIndexOf(" private:", position), code.lastIndexOf(" public:", position));
        return start >= 0 && position < code.indexOf("\n};", start);
    }
}
