package io.llvmkit.examples.kaleidoscope;

import io.llvmkit.examples.kaleidoscope.Syntax.Expression;
import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.debug.DebugInfoBuilder;
import io.llvmkit.ir.debug.DiLocalScope;
import io.llvmkit.ir.debug.DiLocalVariable;
import io.llvmkit.ir.debug.DiSubprogram;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.type.FloatType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Compiles the expressions of one function. Variables live in memory, where a debugger can always find them. */
final class FunctionCompiler {
    private final KaleidoscopeCompiler program;
    private final DebugInfoBuilder debug;
    private final FunctionBuilder b;
    private final DiSubprogram subprogram;
    private DiLocalScope scope;
    private Map<String, Value> variables = new HashMap<>();

    FunctionCompiler(KaleidoscopeCompiler program, FunctionBuilder builder, DiSubprogram subprogram) {
        this.program = program;
        this.debug = program.debug;
        this.b = builder;
        this.subprogram = subprogram;
        this.scope = subprogram;
    }

    void receive(List<Token> parameters) {
        for (int i = 0; i < parameters.size(); i++) {
            Token name = parameters.get(i);
            // Code without a place is the prologue, which a breakpoint on the function skips.
            b.setDebugLocation(null);
            Value argument = b.named(name.text(), b.argument(i));
            bind(name, argument, debug.parameter(subprogram, i + 1, name.text(), name.line(), program.number));
        }
    }

    void at(Token token) {
        debug.at(b, scope, token.line(), token.column());
    }

    Value compile(Expression expression) {
        at(expression.at());
        if (expression instanceof Syntax.Numeral) {
            return b.f64(Double.parseDouble(expression.at().text()));
        } else if (expression instanceof Syntax.Name) {
            return b.load(FloatType.DOUBLE, address(expression.at()));
        } else if (expression instanceof Syntax.Assignment assignment) {
            Value address = address(assignment.target());
            Value value = compile(assignment.value());
            at(assignment.at());
            b.store(value, address);
            return value;
        } else if (expression instanceof Syntax.Unary unary) {
            return unary(unary.at(), compile(unary.operand()));
        } else if (expression instanceof Syntax.Binary binary) {
            return chain(binary);
        } else if (expression instanceof Syntax.Call call) {
            return call(call);
        } else if (expression instanceof Syntax.If choice) {
            return b.choose(
                    isTrue(compile(choice.condition())),
                    () -> compile(choice.then()),
                    () -> compile(choice.otherwise()));
        } else if (expression instanceof Syntax.For loop) {
            return within(loop.at(), List.of(loop.counter()), () -> loop(loop));
        }
        var block = (Syntax.Var) expression;
        return within(block.at(), block.bindings(), () -> compile(block.body()));
    }

    /** Goes down the left side in a loop, since {@code 1 + 2 + ...} may be of any length. */
    private Value chain(Syntax.Binary last) {
        Deque<Syntax.Binary> steps = new ArrayDeque<>();
        Expression first = last;
        while (first instanceof Syntax.Binary step) {
            steps.push(step);
            first = step.left();
        }
        Value value = compile(first);
        for (Syntax.Binary step : steps) {
            value = binary(step.at(), value, compile(step.right()));
        }
        return value;
    }

    private Value binary(Token operator, Value left, Value right) {
        at(operator);
        IrFunction own = program.functions.get("binary" + operator.text());
        if (own != null) {
            return b.call(own, left, right);
        }
        return switch (operator.text()) {
            case "+" -> b.fadd(left, right);
            case "-" -> b.fsub(left, right);
            case "*" -> b.fmul(left, right);
            case "/" -> b.fdiv(left, right);
            default ->
                b.uiToFp(
                        b.fcmp(operator.is("<") ? FloatPredicate.ULT : FloatPredicate.UGT, left, right),
                        FloatType.DOUBLE);
        };
    }

    private Value unary(Token operator, Value operand) {
        at(operator);
        IrFunction own = program.functions.get("unary" + operator.text());
        if (own == null && !operator.is("-")) {
            throw operator.error("there is no operator " + operator
                    + " for this place; define one with 'def unary' or 'def binary'");
        }
        return own != null ? b.call(own, operand) : b.fneg(operand);
    }

    private Value call(Syntax.Call call) {
        IrFunction callee = program.functions.get(call.at().text());
        if (callee == null) {
            throw call.at().error("there is no function " + call.at() + "; give it a 'def' or an 'extern' first");
        }
        int expected = callee.argumentCount();
        if (expected != call.arguments().size()) {
            throw call.at()
                    .error(call.at() + " takes " + expected + (expected == 1 ? " argument" : " arguments") + ", not "
                            + call.arguments().size());
        }
        List<Value> arguments = call.arguments().stream().map(this::compile).toList();
        at(call.at());
        return b.call(callee, arguments);
    }

    /** As in the tutorial, the condition is tested after the body, and before the counter moves. */
    private Value loop(Syntax.For loop) {
        Value counter = address(loop.counter().name());
        b.loop(round -> {
            compile(loop.body());
            Value step = loop.step() == null ? b.f64(1) : compile(loop.step());
            Value again = isTrue(compile(loop.condition()));
            at(loop.at());
            b.store(b.fadd(b.load(FloatType.DOUBLE, counter), step), counter);
            round.breakUnless(again);
        });
        return b.f64(0);
    }

    /** Compiles a body that sees some new variables. Each one's initial value sees those before it. */
    private Value within(Token start, List<Syntax.Binding> bindings, Supplier<Value> body) {
        DiLocalScope outerScope = scope;
        Map<String, Value> outerVariables = variables;
        scope = debug.block(scope, start.line(), start.column());
        variables = new HashMap<>(variables);
        for (Syntax.Binding binding : bindings) {
            Token name = binding.name();
            Value initial = binding.initial() == null ? b.f64(0) : compile(binding.initial());
            at(name);
            bind(name, initial, debug.localVariable(scope, name.text(), name.line(), program.number));
        }
        Value value = body.get();
        scope = outerScope;
        variables = outerVariables;
        return value;
    }

    private void bind(Token name, Value initial, DiLocalVariable description) {
        AllocaInst address = b.named(name.text() + ".addr", b.entryAlloca(FloatType.DOUBLE));
        b.store(initial, address);
        at(name);
        debug.declare(b, description, address);
        variables.put(name.text(), address);
    }

    private Value address(Token name) {
        Value address = variables.get(name.text());
        if (address == null) {
            throw name.error("there is no variable " + name + " here");
        }
        return address;
    }

    private Value isTrue(Value value) {
        return b.fcmp(FloatPredicate.ONE, value, b.f64(0));
    }
}
