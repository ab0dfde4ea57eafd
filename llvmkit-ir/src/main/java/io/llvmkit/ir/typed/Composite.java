package io.llvmkit.ir.typed;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.Constants;
import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.LlvmkitException;
import java.util.List;

/** A struct, an array or a vector that is put together where it is used. */
final class Composite<T> extends Operand<T> {
    final List<Operand<?>> members;

    Composite(TypeToken<T> token, List<Operand<?>> members) {
        super(token);
        long length = Mistakes.length(token.type());
        if (members.size() != length) {
            throw new LlvmkitException(
                    "operand-count", "'" + token + "' needs " + length + " values, not " + members.size());
        }
        this.members = members;
    }

    @Override
    public Constant toConstant(ModuleView module) {
        List<Constant> constants =
                members.stream().map(member -> member.toConstant(module)).toList();
        return module.constants().aggregate(token().type(), constants);
    }

    @Override
    Value valueIn(FunctionBuilder builder) {
        return assemble(token().type(), valuesOf(members, builder), builder);
    }

    /** Starts from the members that are constant, and inserts the others. */
    static Value assemble(IrType type, List<Value> values, FunctionBuilder builder) {
        Constants constants = builder.constants();
        List<Constant> known = values.stream()
                .map(value -> value instanceof Constant constant ? constant : constants.poison(value.type()))
                .toList();
        Value whole = constants.aggregate(type, known);
        for (int i = 0; i < values.size(); i++) {
            Value member = values.get(i);
            if (!(member instanceof Constant)) {
                whole = type instanceof VectorType
                        ? builder.insertElement(whole, member, builder.i64(i))
                        : builder.insertValue(whole, member, i);
            }
        }
        return whole;
    }
}
