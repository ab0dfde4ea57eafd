package io.llvmkit.transforms;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.interpreter.GuestValue;
import io.llvmkit.interpreter.Interpreter;
import io.llvmkit.interpreter.Outcome;
import io.llvmkit.ir.Argument;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Checks peepholes with the interpreter. A row is {@code pattern -> result}. The pattern is instantiated over constants, flags
 * and predicates. What a pass makes of an instance must refine it for every input, poison included, and for some instance it
 * must be the stated result.
 *
 * <p>{@code x y z} are integers, {@code p q r} booleans, {@code m n} integers of two bits, and {@code C D E} any constants.
 * {@code add?} has any flags, {@code cmp} any predicate, {@code zext6} gives six bits, and a bare cast gives the type of
 * {@code x}. Equal text is one instruction. A result is written without flags or widths, and with {@code K} for a constant.
 */
public final class Refinement {
    /** Patterns with more instances are sampled. */
    private static final int MAX_INSTANCES = Integer.getInteger("llvmkit.refinement.instances", 96);

    private static final Pattern HEAD = Pattern.compile("([a-z]+)(\\d*)(\\??)((?:\\.[a-z]+)*)");
    private static final List<String> PREDICATES =
            List.of("eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge");
    private static final Set<String> INTRINSICS = Set.of("umin", "umax", "smin", "smax", "fshl", "fshr");

    private record Node(String text, String head, List<Node> operands) {}

    private final int width;
    private final Map<String, Integer> widths = new LinkedHashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, Integer> parameters = new LinkedHashMap<>();
    private final StringBuilder body = new StringBuilder();
    private final Map<String, List<String>> choices = new LinkedHashMap<>();
    private final String template;

    private Refinement(String pattern) {
        width = Pattern.compile("\\by\\b").matcher(pattern).find() ? 3 : 4;
        Node root = parse(pattern.replace(" ", ""));
        String result = emit(root, width);
        String type = "i" + widths.get(root.text);
        List<String> declared = new ArrayList<>();
        parameters.forEach((name, bits) -> declared.add("i" + bits + " %" + name));
        template = "define " + type + " @NAME(" + String.join(", ", declared) + ") {\n" + body + "ret " + type + " "
                + result + "\n}\n";
    }

    /** Returns a test for each row of a table. */
    public static Stream<DynamicTest> of(String pipeline, String table) {
        return table.lines()
                .filter(row -> !row.isBlank())
                .map(row -> DynamicTest.dynamicTest(row, () -> {
                    String[] sides = row.split(" -> ", -1);
                    assertThat(new Refinement(sides[0]).check(pipeline, MAX_INSTANCES))
                            .as("the results of all instances")
                            .contains(sides[1].replace(" ", ""));
                }));
    }

    /** Checks some instances of a pattern, whatever becomes of them. */
    public static void check(String pipeline, String pattern, int instances) {
        new Refinement(pattern).check(pipeline, instances);
    }

    private Set<String> check(String pipeline, int limit) {
        String text = instances(limit);
        IrModule before = AsmParser.parse("<stdin>", text);
        IrModule after = Pipelines.run(pipeline, text);
        Interpreter original = Interpreter.of(before);
        Interpreter changed = Interpreter.of(after);
        List<Object[]> inputs = inputs();
        Set<String> results = new LinkedHashSet<>();
        for (IrFunction source : before.functions()) {
            if (source.isDeclaration()) {
                continue;
            }
            IrFunction target = after.function(source.name()).orElseThrow();
            results.add(render(target.entryBlock().terminator().operand(0)));
            for (Object[] input : inputs) {
                Outcome allowed = original.call(source, input);
                if (!(allowed instanceof Outcome.UndefinedBehavior)
                        && !(changed.call(target, input) instanceof Outcome.Returned got
                                && got.value().refines(allowed.value()))) {
                    throw new AssertionError(source.toDefinitionString() + "became\n" + target.toDefinitionString()
                            + "which is wrong for " + Arrays.toString(input));
                }
            }
        }
        return results;
    }

    private String instances(int limit) {
        long count = 1;
        for (List<String> options : choices.values()) {
            count = Math.min(limit + 1L, count * options.size());
        }
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < Math.min(count, limit); i++) {
            int digits = i;
            String instance = template.replace("NAME", "f" + i);
            for (Map.Entry<String, List<String>> choice : choices.entrySet()) {
                List<String> options = choice.getValue();
                int option = count <= limit ? digits % options.size() : random.nextInt(options.size());
                instance = instance.replace(choice.getKey(), options.get(option));
                digits /= options.size();
            }
            text.append(instance);
        }
        return text.toString();
    }

    private List<Object[]> inputs() {
        List<Object[]> inputs = Collections.singletonList(new Object[0]);
        for (int bits : parameters.values()) {
            List<Object[]> longer = new ArrayList<>();
            for (Object[] start : inputs) {
                for (int value = -1; value < 1 << bits; value++) {
                    Object[] input = Arrays.copyOf(start, start.length + 1);
                    input[start.length] =
                            value < 0 ? GuestValue.poison(IntegerType.of(bits)) : ApInt.ofUnsigned(bits, value);
                    longer.add(input);
                }
            }
            inputs = longer;
        }
        return inputs;
    }

    private static Node parse(String text) {
        int open = text.indexOf('(');
        List<Node> operands = new ArrayList<>();
        for (int i = open + 1, start = i, depth = 0; open >= 0 && i < text.length(); i++) {
            char c = text.charAt(i);
            if (depth == 0 && (c == ',' || c == ')')) {
                operands.add(parse(text.substring(start, i)));
                start = i + 1;
            }
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
        }
        return new Node(text, open < 0 ? text : text.substring(0, open), operands);
    }

    /** Returns the operand that stands for a node. A constant gets the width that is given. */
    private String emit(Node node, int constantWidth) {
        String text = node.text;
        if (text.matches("[C-E]")) {
            return choose(
                    text,
                    IntStream.range(0, 1 << constantWidth)
                            .mapToObj(Integer::toString)
                            .toList());
        }
        if (text.matches("[a-z]")) {
            parameters.put(text, "pqr".contains(text) ? 1 : "mn".contains(text) ? 2 : width);
            widths.put(text, parameters.get(text));
            return "%" + text;
        }
        if (!node.operands.isEmpty() && !names.containsKey(text)) {
            String instruction = instruction(node);
            names.put(text, "%t" + names.size());
            body.append(names.get(text)).append(" = ").append(instruction).append('\n');
        }
        return names.getOrDefault(text, text);
    }

    private String instruction(Node node) {
        Matcher head = HEAD.matcher(node.head);
        assertThat(head.matches()).as(node.head).isTrue();
        String name = head.group(1);
        List<Node> operands = node.operands.subList(name.equals("select") ? 1 : 0, node.operands.size());
        operands.stream().filter(each -> !each.text.matches("[C-E]")).forEach(each -> emit(each, width));
        int bits = operands.stream()
                .map(each -> widths.get(each.text))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(width);
        List<String> values = operands.stream().map(each -> emit(each, bits)).toList();
        String type = "i" + bits + " ";
        String typed = type + String.join(", " + type, values);
        String flags = head.group(4).replace('.', ' ') + " "
                + (head.group(3).isEmpty() ? "" : choose(node.text, flagsOf(name))) + " ";
        widths.put(node.text, bits);
        if (name.equals("cmp") || PREDICATES.contains(name)) {
            widths.put(node.text, 1);
            String predicate = name.equals("cmp") ? choose("predicate of " + node.text, PREDICATES) : name;
            return "icmp" + flags + predicate + " " + type + String.join(", ", values);
        } else if (name.equals("select")) {
            return "select i1 " + emit(node.operands.get(0), 1) + ", " + typed;
        } else if (INTRINSICS.contains(name)) {
            return "call " + type + "@llvm." + name + "(" + typed + ")";
        } else if (name.endsWith("ext") || name.equals("trunc")) {
            widths.put(node.text, head.group(2).isEmpty() ? width : Integer.parseInt(head.group(2)));
            return name + flags + typed + " to i" + widths.get(node.text);
        }
        return name + flags + type + String.join(", ", values);
    }

    private static List<String> flagsOf(String operation) {
        return switch (operation) {
            case "add", "sub", "mul", "shl", "trunc" -> List.of("", "nuw", "nsw", "nuw nsw");
            case "udiv", "sdiv", "lshr", "ashr" -> List.of("", "exact");
            case "or" -> List.of("", "disjoint");
            case "zext" -> List.of("", "nneg");
            default -> List.of("", "samesign");
        };
    }

    private String choose(String key, List<String> options) {
        String hole = "<" + key + ">";
        choices.putIfAbsent(hole, options);
        return hole;
    }

    private static String render(Value value) {
        if (!(value instanceof IrInstruction instruction)) {
            return value instanceof Argument ? value.name() : value instanceof PoisonConstant ? "poison" : "K";
        }
        String head = instruction.opcode().keyword();
        List<Value> operands = instruction.operands();
        if (instruction instanceof IntCompareInst compare) {
            head = compare.predicate().keyword();
        } else if (instruction instanceof CallInst call) {
            head = Instructions.intrinsicName(call).substring("llvm.".length());
            operands = call.arguments();
        }
        return head + "("
                + String.join(",", operands.stream().map(Refinement::render).toList()) + ")";
    }
}
