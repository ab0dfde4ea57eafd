package io.llvmkit.cli;

import io.llvmkit.support.ReadOptions;
import java.util.List;

/** The options that set the limits on an input. Every subcommand that reads modules takes them. */
final class LimitOptions {
    private static final String INPUT_BYTES = "--max-input-bytes";
    private static final String NESTING = "--max-nesting";
    private static final String INTEGER_WIDTH = "--max-integer-width";
    private static final String ELEMENTS = "--max-elements";

    static final List<String> NAMES = List.of(INPUT_BYTES, NESTING, INTEGER_WIDTH, ELEMENTS);

    static final String HELP = """

            Limits on each input:
              --max-input-bytes N    Its size (default and most: 2147483639)
              --max-nesting N        Levels of types, constants and nodes (default: 1024; most: 100000)
              --max-integer-width N  Bits of an integer (default and most: 8388608)
              --max-elements N       Elements listed in one aggregate (default and most: 16777216)
            """;

    private LimitOptions() {}

    static ReadOptions of(Arguments arguments) {
        ReadOptions options = ReadOptions.DEFAULT;
        for (String name : NAMES) {
            String value = arguments.value(name);
            try {
                options = value == null ? options : with(options, name, Long.parseLong(value));
            } catch (NumberFormatException e) {
                throw new UsageException("'" + name + "' needs a number, not '" + value + "'");
            } catch (IllegalArgumentException e) {
                throw new UsageException("'" + name + "': " + e.getMessage());
            }
        }
        return options;
    }

    private static ReadOptions with(ReadOptions options, String name, long limit) {
        return switch (name) {
            case INPUT_BYTES -> options.withMaxInputBytes(limit);
            case NESTING -> options.withMaxNesting(limit);
            case INTEGER_WIDTH -> options.withMaxIntegerWidth(limit);
            default -> options.withMaxElements(limit);
        };
    }
}
