package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the checks through a module: its functions, each by itself, then the other globals, then the rest. */
final class ModuleWalk extends Checks {
    // The checks that bodies need too.
    final StorageChecks storage = new StorageChecks(cursor);
    final ConstantChecks constantOperands = new ConstantChecks(cursor);
    final AttributeListChecks attributeLists = new AttributeListChecks(cursor, storage);
    final IntrinsicUseChecks intrinsicUses = new IntrinsicUseChecks(cursor);
    final MetadataChecks metadata = new MetadataChecks(cursor);
    final IntrinsicCallChecks intrinsicCalls = new IntrinsicCallChecks(cursor);

    private final GlobalChecks anyGlobal = new GlobalChecks(cursor, storage, constantOperands);
    private final SpecialGlobalChecks specialGlobals = new SpecialGlobalChecks(cursor);
    private final AliasChecks aliases = new AliasChecks(cursor);
    private final FunctionChecks functions = new FunctionChecks(cursor, attributeLists);
    private final BodyWalk bodies = new BodyWalk(this);

    ModuleWalk(ModuleFacts facts) {
        super(new Cursor(facts));
    }

    List<Diagnostic> run() {
        visitAll(facts.functions);
        return finish();
    }

    /** Checks some globals, and returns whether this walk has still found no fault. */
    boolean visitAll(List<? extends GlobalData> some) {
        for (GlobalData global : some) {
            visit(global);
        }
        return report.faultCount() == 0;
    }

    /** Checks all that comes after the functions, and returns what this walk has found. */
    List<Diagnostic> finish() {
        visitAll(globals.variables());
        visitAll(globals.aliases());
        visitAll(globals.ifuncs());
        visit(null);
        return List.copyOf(report.diagnostics());
    }

    /** Checks a global, or with null the module as a whole. */
    private void visit(@Nullable GlobalData global) {
        try {
            if (report.errorCount() <= Reporter.LIMIT) {
                checkGuarded(global);
            }
        } catch (Reporter.Full tooMany) {
            cursor.moveTo(null);
        }
    }

    private void checkGuarded(@Nullable GlobalData global) {
        try {
            cursor.moveTo(global);
            if (global == null) {
                checkModule();
            } else {
                checkGlobal(global);
            }
        } catch (Reporter.Full tooMany) {
            throw tooMany;
        } catch (LlvmkitException refusal) {
            report.here(refusal.diagnostics().get(0));
        } catch (RuntimeException unexpected) {
            // A check may rely on the rules before it, so this is news only if none of them was broken.
            if (report.errorCount() == 0) {
                report.here(Diagnostic.error("internal-error", null, "internal error: " + unexpected));
            }
        }
    }

    private void checkGlobal(GlobalData global) {
        anyGlobal.check(global);
        if (global instanceof FunctionData function) {
            functions.check(function);
            if (facts.isReservedFunction(function.ref())) {
                intrinsicUses.checkDeclaration(function);
            }
        } else if (global instanceof VariableData variable) {
            specialGlobals.check(variable);
        } else {
            aliases.check((AliasData) global);
        }
        metadata.checkGlobal(global);
        if (global instanceof FunctionData function && !function.isDeclaration()) {
            bodies.check(body());
        }
    }

    private void checkModule() {
        anyGlobal.checkComdats();
        metadata.checkModule();
        intrinsicCalls.checkModule();
    }
}
