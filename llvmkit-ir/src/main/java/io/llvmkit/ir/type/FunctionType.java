package io.llvmkit.ir.type;

import java.util.ArrayList;
import java.util.List;

/** The signature of a function, such as {@code i32 (ptr, ...)}. */
public final class FunctionType extends CompositeType implements IrType {
    private final List<IrType> parameters;
    private final boolean varArgs;

    private FunctionType(List<IrType> resultAndParameters, boolean varArgs) {
        super(TypeKind.FUNCTION, resultAndParameters, varArgs);
        this.parameters = children().subList(1, children().size());
        this.varArgs = varArgs;
    }

    /** Returns the type of a function that takes exactly these parameters. */
    public static FunctionType of(IrType result, IrType... parameters) {
        return of(result, List.of(parameters), false);
    }

    /** Returns the type of a function that takes these parameters and, if {@code isVarArgs}, any more. */
    public static FunctionType of(IrType result, List<? extends IrType> parameters, boolean isVarArgs) {
        TypeChecks.requireRole(result.kind().isValidResult(), result, "the result of a function");
        List<IrType> children = new ArrayList<>(parameters.size() + 1);
        children.add(result);
        for (IrType parameter : parameters) {
            boolean allowed = parameter.kind().isValidParameter() && parameter.isFirstClass();
            TypeChecks.requireRole(allowed, parameter, "a parameter of a function");
            children.add(parameter);
        }
        return new FunctionType(children, isVarArgs);
    }

    /** Returns the type that the function returns. */
    public IrType result() {
        return children().get(0);
    }

    /** Returns the types of the fixed parameters. */
    public List<IrType> parameters() {
        return parameters;
    }

    /** Returns whether more arguments may follow the fixed ones. */
    public boolean isVarArgs() {
        return varArgs;
    }

    @Override
    public boolean isSized() {
        return false;
    }
}
