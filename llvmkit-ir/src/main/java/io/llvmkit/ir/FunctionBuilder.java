package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.Workspace;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.SpecialType;
import io.llvmkit.ir.type.StructType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Builds the body of a new function. Get one from {@link ModuleEditor#define}, and close it when the body is whole:
 *
 * <pre>{@code
 * try (FunctionBuilder b = module.define(module.declare("twice", FunctionType.of(I32, I32)))) {
 *     b.ret(b.add(b.argument(0), b.argument(0)));
 * }
 * }</pre>
 *
 * <p>There are three ways to merge values without writing phis: {@linkplain #addBlock(String, IrType...) block parameters},
 * {@linkplain #variable variables}, and {@link #choose}. They can be mixed.
 *
 * <p>Structured code ({@link #ifThen}, {@link #loop} and their kin) starts at the end of an open block, and runs the given
 * code once, at once, to build each part. A part may end its block itself, as by {@code ret}. If no path gets through, the
 * builder is left {@linkplain #isTerminated() terminated}. If a part throws, what has been built stays.
 *
 * <p>Several builders may be open at once. One can be put aside, and handed to another thread as any other object is.
 */
public final class FunctionBuilder extends CfgBuilder implements AutoCloseable {
    private final ModuleEditor editor;
    private final Workspace workspace;
    private @Nullable Variables variables;

    private FunctionBuilder(ModuleEditor editor, BasicBlock entry, Workspace workspace) {
        super(editor, InsertionPoint.atEnd(entry));
        this.editor = editor;
        this.workspace = workspace;
    }

    static FunctionBuilder open(ModuleEditor editor, IrFunction function, String entryName) {
        Handles.ref(function, editor.store);
        if (!function.isDeclaration()) {
            throw Refusals.of("already-defined", Texts.nameOf(function) + " has a body already");
        }
        Inserter.nameId(editor.store, entryName);
        Body body = editor.bodyToFill(function);
        Workspace spare = ReadOnlyModule.of(editor.store).spareWorkspace.getAndSet(null);
        Workspace workspace = spare != null ? spare : new Workspace();
        body.growIn(workspace);
        return new FunctionBuilder(editor, BlockEdits.add(body, Body.NONE, entryName), workspace);
    }

    @Override
    public ModuleEditor editor() {
        return editor;
    }

    /** Returns a new {@linkplain ModuleEditor#addCString string literal}. This edits the module, not just the function. */
    public GlobalVariable cString(String text) {
        emitter.requireUsable();
        return editor.addCString(".str", text);
    }

    /** Returns a value of a type that can be used now and {@linkplain #resolve resolved} later. */
    public Placeholder placeholder(IrType type) {
        emitter.requireWritable();
        return variables()
                .placeholder(
                        type == SpecialType.TOKEN
                                ? TypeTable.TOKEN
                                : BlockParameters.mergeableType(emitter.body, type, "a placeholder"));
    }

    /** Puts a value of the same type wherever a placeholder is used. The placeholder is then erased. */
    public void resolve(Placeholder placeholder, Value value) {
        emitter.requireWritable();
        variables().resolve(placeholder, value);
    }

    /** Returns a variable that is set to a value here, and has its type. */
    public Variable variable(String name, Value initial) {
        Variable variable = variable(name, initial.type());
        variable.set(initial);
        return variable;
    }

    /** Returns a variable of any type that a phi can have. It is not set yet. */
    public Variable variable(String name, IrType type) {
        emitter.requireWritable();
        Inserter.nameId(editor.store, name);
        return new Variable(variables(), name, BlockParameters.mergeableType(emitter.body, type, "a variable"));
    }

    /** Builds code that runs if a condition holds. */
    public void ifThen(Value condition, Runnable then) {
        requireBranchOn(condition);
        BasicBlock first = addBlock("if.then");
        var end = new Join(this, "if.end");
        condBr(condition, first, end.target());
        arm(first, then, end);
        end.enter();
    }

    /** Builds code that runs if a condition holds, and code that runs if it does not. */
    public void ifThenElse(Value condition, Runnable then, Runnable otherwise) {
        requireBranchOn(condition);
        BasicBlock first = addBlock("if.then");
        BasicBlock second = addBlock("if.else");
        var end = new Join(this, "if.end");
        condBr(condition, first, second);
        arm(first, then, end);
        arm(second, otherwise, end);
        end.enter();
    }

    /**
     * Builds {@code condition ? ifTrue : ifFalse}, of which only one side runs. The sides must have one type. The value of
     * one that ends its block itself is not used.
     */
    public Value choose(Value condition, Supplier<? extends Value> ifTrue, Supplier<? extends Value> ifFalse) {
        var choice = new Choice(this);
        ifThenElse(condition, () -> choice.add(ifTrue.get()), () -> choice.add(ifFalse.get()));
        return choice.merge();
    }

    /** Builds a loop that runs until its body {@linkplain LoopScope#breakIf leaves} it. */
    public void loop(Consumer<LoopScope> body) {
        emitter.requirePlace(Opcode.BR);
        var head = new Join(this, "loop");
        head.fallInto();
        head.enter();
        var scope = new LoopScope(this, head, new Join(this, "loop.end"));
        round(scope, body);
        scope.exit.enter();
    }

    /** Builds a loop that computes a condition before each round, and runs while that holds. */
    public void whileLoop(Supplier<? extends Value> condition, Consumer<LoopScope> body) {
        loop(scope -> {
            scope.breakUnless(condition.get());
            body.accept(scope);
        });
    }

    /** Builds a loop that counts up by one from a signed integer to just below another. The body gets the counter. */
    public void forRange(Value from, Value limit, BiConsumer<Value, LoopScope> body) {
        emitter.requirePlace(Opcode.BR);
        IntegerType type = requireIntegers(from, limit, "a range");
        if (type.width() == 1) {
            throw Refusals.of("operand-kind", "a range cannot count in 'i1', which has no signed 1");
        }
        BasicBlock head = addBlock("loop", type);
        br(head.with(from));
        goOnIn(head);
        Value counter = named("index", parameter(head, 0));
        var scope = new LoopScope(this, new Join(this, "loop.next"), new Join(this, "loop.end"));
        scope.breakUnless(icmp(IntPredicate.SLT, counter, limit));
        round(scope, inside -> body.accept(counter, inside));
        if (scope.next.enter()) {
            br(head.with(add(counter, constants().integer(type, 1), InstructionFlag.NSW)));
        }
        scope.exit.enter();
    }

    /** Computes with two integers, and branches away if the result does not fit. The builder goes on in a new block. */
    public Value checked(CheckedOperation operation, Value left, Value right, BranchTarget onOverflow) {
        emitter.requirePlace(Opcode.BR);
        requireIntegers(left, right, "checked arithmetic");
        parameters.check(onOverflow);
        Value pair = intrinsic(operation.intrinsic(), left, right);
        BasicBlock fits = addBlock("no.overflow");
        condBr(extractValue(pair, 1), onOverflow, fits);
        goOnIn(fits);
        return extractValue(pair, 0);
    }

    /**
     * Adds a block that begins with a landing pad of type <code>{ ptr, i32 }</code>, and gives the function its personality.
     * The builder stays where it is; move it to the pad's block to build the handler.
     */
    public LandingPadInst addLandingPad(String name, Constant personality, boolean isCleanup, Constant... clauses) {
        emitter.start(Opcode.LANDINGPAD, isCleanup ? InstructionFlag.CLEANUP.mask() : 0);
        emitter.type(StructType.of(PointerType.PTR, IntegerType.I32))
                .addAll(Arrays.asList(clauses))
                .check();
        Inserter.nameId(editor.store, name);
        Optional<Constant> present = function().personality();
        if (present.isEmpty()) {
            editor.setPersonality(function(), personality);
        } else if (!present.get().equals(personality)) {
            throw Refusals.of(
                    "other-personality",
                    Texts.nameOf(function()) + " has the personality '"
                            + present.get().toOperandString() + "', and cannot have a second");
        }
        return new LandingPadInst(
                emitter.body, emitter.insertChecked(addBlock(name).index(), Body.NONE));
    }

    /** Calls a function that unwinds to a block if it throws. The builder goes on in a new block, for when it returns. */
    public InvokeInst invoke(IrFunction callee, List<? extends Value> arguments, BranchTarget unwind) {
        emitter.requirePlace(Opcode.INVOKE);
        parameters.check(unwind);
        draftCall(Opcode.CALL, callee.functionType(), callee, arguments, CallOptions.DEFAULT)
                .check();
        BasicBlock normal = addBlock("invoke.cont");
        InvokeInst invoke = invoke(callee, arguments, normal, unwind);
        goOnIn(normal);
        return invoke;
    }

    /**
     * Finishes the function, and places the phis of its variables. It is refused, and the builder stays open, if a block has
     * no terminator or a placeholder is unresolved. Closing again does nothing.
     */
    @Override
    public void close() {
        if (emitter.isClosed()) {
            return;
        }
        emitter.requireWritable();
        Layout layout = emitter.body.layout();
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            if (layout.terminator(block) == Body.NONE) {
                throw Refusals.of(
                        "unterminated-block",
                        "the block " + Texts.label(emitter.body, block) + " of " + Texts.nameOf(function())
                                + " has no terminator; end it with ret, br or unreachable");
            }
        }
        if (variables != null) {
            variables.finish();
        }
        emitter.close();
        emitter.body.leave(workspace);
        if (workspace.isWorthKeeping()) {
            emitter.module.spareWorkspace.set(workspace);
        }
    }

    /** Refuses a conditional branch here before any block is added for it. */
    void requireBranchOn(Value condition) {
        emitter.requirePlace(Opcode.BR);
        Inserter.operand(condition, emitter.body);
        Refusals.requireType(condition, TypeTable.I1, "the condition");
    }

    /** Puts a block after the current one, so that the text reads in the order of the source, and moves there. */
    void goOnIn(BasicBlock next) {
        editor.moveAfter(next, block());
        moveTo(next);
    }

    private void arm(BasicBlock start, Runnable code, Join end) {
        goOnIn(start);
        code.run();
        end.fallInto();
    }

    private void round(LoopScope scope, Consumer<LoopScope> body) {
        try {
            body.accept(scope);
        } finally {
            scope.end();
        }
        scope.next.fallInto();
    }

    private IntegerType requireIntegers(Value first, Value second, String what) {
        Inserter.operand(first, emitter.body);
        Inserter.operand(second, emitter.body);
        if (!(first.type() instanceof IntegerType type)) {
            throw Refusals.of("operand-kind", what + " needs integers, not '" + first.type() + "'");
        }
        Refusals.requireType(second, first.typeId(), "the second operand of " + what);
        return type;
    }

    private Variables variables() {
        if (variables == null) {
            variables = new Variables(emitter);
        }
        return variables;
    }
}
