package io.llvmkit.ir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.SpecialType;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The editors that a pass manager lends. */
class LoansTest {
    private final IrModule module = IrModule.create("loans");
    private final IrFunction first = define("first");
    private final IrFunction second = define("second");
    private final StoreAccess access = StoreAccess.get();

    @Test
    void aLentEditorIsTheOnlyOneThatWorks() {
        CfgEditor lent = access.lend(module, CfgEditor.class, first, null);
        lent.addBlock(first, "more");
        assertThatThrownBy(() -> module.addBlock(first, "")).hasMessageContaining("editor-lent");
        assertThatThrownBy(() -> module.setSection(second, "s")).hasMessageContaining("editor-lent");
        assertThatThrownBy(() -> lent.addBlock(second, "")).hasMessageContaining("can change only @first");
        access.revoke(lent);
        assertThatThrownBy(() -> lent.addBlock(first, "")).hasMessageContaining("editor-revoked");
        module.addBlock(first, "last");
        assertThat(first.blocks()).extracting(BasicBlock::name).containsExactly("entry", "more", "last");
    }

    @Test
    void aLentEditorCannotBeWidened() {
        BodyEditor lent = access.lend(module, BodyEditor.class, first, null);
        assertThat(lent).isNotInstanceOf(CfgEditor.class);
        assertThat(first.module()).isNotInstanceOf(BodyEditor.class);
        var inserter = new Inserter(lent, first.body());
        inserter.operation.reset(Opcode.UNREACHABLE);
        assertThatThrownBy(() -> inserter.insert(InsertionPoint.atEnd(first.entryBlock())))
                .hasMessageContaining("editor-grade");
    }

    @Test
    void revokingALenderRevokesItsLoans() {
        ModuleEditor outer = access.lend(module, ModuleEditor.class, null, null);
        CfgEditor inner = access.lend(outer, CfgEditor.class, first, null);
        access.revoke(outer);
        assertThatThrownBy(() -> inner.addBlock(first, "")).hasMessageContaining("editor-revoked");
    }

    @Test
    void theLenderHearsOfTheFirstEditBeforeItHappens() {
        List<Integer> sizes = new ArrayList<>();
        CfgEditor lent = access.lend(
                module, CfgEditor.class, first, () -> sizes.add(first.blocks().size()));
        lent.eraseUnreachableBlocks(first);
        assertThat(sizes).isEmpty();
        lent.addBlock(first, "");
        lent.addBlock(first, "");
        assertThat(sizes).containsExactly(1);
    }

    private IrFunction define(String name) {
        return module.addBlock(module.declare(name, FunctionType.of(SpecialType.VOID)), "entry")
                .function();
    }
}
