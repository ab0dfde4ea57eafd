package io.llvmkit.ir;

import static io.llvmkit.ir.type.IntegerType.I32;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.SpecialType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** After any edits, order, operands, use lists and side tables equal those of a model made of plain lists and maps. */
class RandomEditsTest {
    private static final int STEPS = 120;

    @Property(tries = 60, seed = "7")
    void editsAgreeWithTheModel(@ForAll long seed) {
        var run = new Run(new Random(seed));
        for (int step = 0; step < STEPS; step++) {
            run.edit();
            run.compare();
        }
    }

    private static final class Run {
        final Random random;
        final IrModule module = IrModule.create("random");
        final IrFunction function = module.declare("f", FunctionType.of(SpecialType.VOID, I32, I32));
        final ValueMap<IrInstruction> table;
        final List<IrInstruction> erased = new ArrayList<>();

        /** The model: the instructions of each block but its terminator, and their operands, detached ones included. */
        final List<List<NonTerminator>> order = new ArrayList<>();

        final List<BasicBlock> blocks = new ArrayList<>();
        final Map<NonTerminator, List<Value>> operands = new LinkedHashMap<>();

        Run(Random random) {
            this.random = random;
            blocks.add(module.addBlock(function, "entry"));
            order.add(new ArrayList<>());
            var inserter = new Inserter(module, function.body());
            inserter.operation.reset(Opcode.RET);
            inserter.check().insert(InsertionPoint.atEnd(blocks.get(0)));
            table = new ValueMap<>(function);
        }

        void edit() {
            if (operands.size() < 3) {
                insert();
                return;
            }
            NonTerminator chosen = pick(List.copyOf(operands.keySet()));
            switch (random.nextInt(12)) {
                case 0, 1, 2 -> insert();
                case 3 -> move(chosen);
                case 4 -> {
                    module.detach(chosen);
                    order.forEach(block -> block.remove(chosen));
                }
                case 5 -> {
                    int index = random.nextInt(2);
                    operands.get(chosen).set(index, anyValue());
                    module.setOperand(chosen, index, operands.get(chosen).get(index));
                }
                case 6 -> {
                    Value replacement = anyValue();
                    module.replaceAllUses(chosen, replacement);
                    operands.values().forEach(list -> Collections.replaceAll(list, chosen, replacement));
                }
                case 7, 8 -> erase(chosen);
                case 9 -> split();
                case 10 -> merge();
                default -> speculate(chosen);
            }
        }

        void insert() {
            List<Value> chosen = new ArrayList<>(List.of(anyValue(), anyValue()));
            int block = random.nextInt(blocks.size());
            int position = random.nextInt(order.get(block).size() + 1);
            var inserter = new Inserter(module, function.body());
            inserter.operation.reset(Opcode.ADD);
            chosen.forEach(inserter::add);
            var added = (NonTerminator) function.instructionAt(inserter.check().insert(point(block, position)));
            assertThat(table.put(added, added)).as("the entry of a reused slot").isNull();
            order.get(block).add(position, added);
            operands.put(added, chosen);
        }

        void move(NonTerminator chosen) {
            order.forEach(block -> block.remove(chosen));
            int block = random.nextInt(blocks.size());
            int position = random.nextInt(order.get(block).size() + 1);
            module.move(chosen, point(block, position));
            order.get(block).add(position, chosen);
        }

        void erase(NonTerminator chosen) {
            if (usersOf(chosen).stream().anyMatch(user -> !user.equals(chosen))) {
                assertThatThrownBy(() -> module.erase(chosen)).hasMessageContaining("still-used");
                return;
            }
            module.erase(chosen);
            order.forEach(block -> block.remove(chosen));
            operands.remove(chosen);
            erased.add(chosen);
        }

        void split() {
            int block = random.nextInt(blocks.size());
            int position = random.nextInt(order.get(block).size() + 1);
            blocks.add(block + 1, module.splitBlock(point(block, position), "part"));
            List<NonTerminator> tail =
                    order.get(block).subList(position, order.get(block).size());
            order.add(block + 1, new ArrayList<>(tail));
            tail.clear();
        }

        void merge() {
            if (blocks.size() > 1) {
                int block = 1 + random.nextInt(blocks.size() - 1);
                assertThat(module.mergeIntoPredecessor(blocks.remove(block))).isEqualTo(blocks.get(block - 1));
                order.get(block - 1).addAll(order.remove(block));
            }
        }

        /** Makes edits that the model never learns of, and takes them back. */
        void speculate(NonTerminator chosen) {
            Checkpoint checkpoint = module.checkpoint(function);
            NonTerminator copy = module.copy(chosen, point(0, 0));
            module.replaceAllUses(chosen, copy);
            module.move(chosen, InsertionPoint.after(copy));
            module.splitBlock(InsertionPoint.after(copy), "guess");
            module.rollBack(checkpoint);
            erased.add(copy);
        }

        void compare() {
            assertThat(function.blocks().toList()).isEqualTo(blocks);
            for (int block = 0; block < blocks.size(); block++) {
                List<IrInstruction> expected = new ArrayList<>(order.get(block));
                expected.add(blocks.get(block).terminator());
                assertThat(blocks.get(block).instructions().toList()).isEqualTo(expected);
                assertThat(blocks.get(block).predecessors()).isEqualTo(blocks.subList(Math.max(0, block - 1), block));
                IrInstruction first = pick(expected);
                IrInstruction second = pick(expected);
                assertThat(first.comesBefore(second)).isEqualTo(expected.indexOf(first) < expected.indexOf(second));
            }
            operands.forEach((instruction, expected) ->
                    assertThat(instruction.operands()).isEqualTo(expected));
            List<LocalValue> values = new ArrayList<>(operands.keySet());
            values.addAll(function.arguments());
            for (LocalValue value : values) {
                List<IrInstruction> users = new ArrayList<>(value.users());
                users.sort(Comparator.comparingInt(IrInstruction::index));
                assertThat(users).isEqualTo(usersOf(value));
                assertThat(value.hasOneUse()).isEqualTo(users.size() == 1);
            }
            assertThat(Set.copyOf(table.keys())).isEqualTo(operands.keySet());
            assertThat(erased.stream().allMatch(IrInstruction::isErased)).isTrue();
        }

        List<IrInstruction> usersOf(Value value) {
            List<IrInstruction> users = new ArrayList<>();
            operands.forEach(
                    (user, list) -> users.addAll(Collections.nCopies(Collections.frequency(list, value), user)));
            users.sort(Comparator.comparingInt(IrInstruction::index));
            return users;
        }

        InsertionPoint point(int block, int position) {
            return position == order.get(block).size()
                    ? InsertionPoint.beforeTerminator(blocks.get(block))
                    : InsertionPoint.before(order.get(block).get(position));
        }

        Value anyValue() {
            List<Value> values = new ArrayList<>(function.arguments());
            values.add(module.constants().i32(random.nextInt(3)));
            return pick(operands.isEmpty() || random.nextBoolean() ? values : List.copyOf(operands.keySet()));
        }

        <T> T pick(List<? extends T> list) {
            return list.get(random.nextInt(list.size()));
        }
    }
}
