package io.llvmkit.ir.typed;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.Constants;
import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.Value;
import java.util.function.Function;

/** A constant that is made in whichever module uses it. */
final class Literal<T> extends Operand<T> {
    private final Function<Constants, Constant> maker;

    Literal(TypeToken<T> token, Function<Constants, Constant> maker) {
        super(token);
        this.maker = maker;
    }

    @Override
    public Constant toConstant(ModuleView module) {
        return maker.apply(module.constants());
    }

    @Override
    Value valueIn(FunctionBuilder builder) {
        return maker.apply(builder.constants());
    }
}
