package io.llvmkit.cli;

import io.llvmkit.support.ReadOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a subcommand, spelled as for LLVM's tools: an option starts with one dash or two, its value follows
 * a blank or {@code =}, and {@code --} ends the options. An option library would take longer to start than a small
 * file takes to process.
 */
final class Arguments {
    private static final List<String> HELP = List.of("--help", "-h");

    private final List<String> words;
    private final Map<String, List<String>> options = new HashMap<>();
    private final List<String> operands = new ArrayList<>();

    Arguments(List<String> words) {
        this.words = words;
    }

    /** Sorts the words into options and operands. Options are named here, and later, as the help text spells them. */
    void parse(List<String> flags, List<String> optionsWithValue) {
        parse(flags, optionsWithValue, false);
    }

    /** Takes options only up to the first operand, and returns the words after it, which are not ours to read. */
    List<String> parseUpToOperand(List<String> optionsWithValue) {
        parse(List.of(), optionsWithValue, true);
        List<String> rest = operands.subList(Math.min(1, operands.size()), operands.size());
        List<String> passedOn = List.copyOf(rest);
        rest.clear();
        return passedOn;
    }

    private void parse(List<String> flags, List<String> optionsWithValue, boolean operandEndsOptions) {
        List<String> known = new ArrayList<>(HELP);
        known.addAll(flags);
        known.addAll(optionsWithValue);
        known.addAll(LimitOptions.NAMES);
        boolean optionsEnded = false;
        for (var rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (optionsEnded || word.equals(Input.STANDARD) || !word.startsWith("-")) {
                operands.add(word);
                optionsEnded |= operandEndsOptions;
            } else if (word.equals("--")) {
                optionsEnded = true;
            } else {
                String[] nameAndValue = word.split("=", 2);
                String name = resolve(nameAndValue[0], known);
                if (optionsWithValue.contains(name) || LimitOptions.NAMES.contains(name)) {
                    setValue(name, nameAndValue.length == 2 ? nameAndValue[1] : rest.hasNext() ? rest.next() : "");
                } else if (nameAndValue.length == 2) {
                    throw new UsageException("'" + name + "' takes no value");
                } else {
                    options.put(name, List.of());
                }
            }
        }
    }

    boolean wantsHelp() {
        return has(HELP.get(0)) || has(HELP.get(1));
    }

    boolean has(String option) {
        return options.containsKey(option);
    }

    /** Returns the value of an option that may be given once. */
    @Nullable
    String value(String option) {
        List<String> values = values(option);
        if (values.size() > 1) {
            throw new UsageException("'" + option + "' is given twice");
        }
        return values.isEmpty() ? null : values.get(0);
    }

    List<String> values(String option) {
        return options.getOrDefault(option, List.of());
    }

    /** Returns the operands as inputs, with each {@code @LIST} replaced by the paths that it lists. */
    List<Input> inputs() {
        if (operands.isEmpty()) {
            throw new UsageException("no input; name a file, or '-' for standard input");
        }
        if (operands.indexOf(Input.STANDARD) != operands.lastIndexOf(Input.STANDARD)) {
            throw new UsageException("standard input can be read only once");
        }
        List<Input> inputs = new ArrayList<>();
        for (String operand : operands) {
            if (operand.startsWith("@")) {
                addListed(operand.substring(1), inputs);
            } else {
                inputs.add(operand.equals(Input.STANDARD) ? Input.standard() : Input.file(operand, path(operand)));
            }
        }
        ReadOptions limits = LimitOptions.of(this);
        for (int i = 0; i < inputs.size(); i++) {
            inputs.set(i, inputs.get(i).with(limits));
        }
        return inputs;
    }

    static Path path(String typed) {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw new UsageException("a path is not valid on this system: " + e.getReason());
        }
    }

    private static void addListed(String list, List<Input> inputs) {
        try {
            for (String line : new String(Files.readAllBytes(path(list)), StandardCharsets.UTF_8).split("\n", -1)) {
                String typed = line.endsWith("\r") ? line.substring(0, line.length() - 1) : line;
                if (!typed.isBlank()) {
                    inputs.add(Input.file(typed, path(typed)));
                }
            }
        } catch (IOException e) {
            throw new UsageException("cannot read the list '" + list + "': " + FileErrors.reason(e));
        }
    }

    private void setValue(String name, String value) {
        if (value.isEmpty()) {
            throw new UsageException("'" + name + "' needs a value");
        }
        options.putIfAbsent(name, new ArrayList<>());
        values(name).add(value);
    }

    private static String resolve(String typed, List<String> known) {
        for (String name : known) {
            if (withoutDashes(name).equals(withoutDashes(typed))) {
                return name;
            }
        }
        throw UsageException.unknown("option", typed, known);
    }

    private static String withoutDashes(String option) {
        return option.substring(option.startsWith("--") ? 2 : 1);
    }
}
