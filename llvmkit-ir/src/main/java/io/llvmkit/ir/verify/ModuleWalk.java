package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the checks through a module: its functions, each by itself, then the other globals, then the rest. */
final class ModuleWalk extends Checks {
    private final MetadataChecks metadata = new MetadataChecks(cursor);
    private final IntrinsicCallChecks intrinsicCalls = new IntrinsicCallChecks(cursor);
    private final BodyWalk bodies = new BodyWalk(cursor, metadata, intrinsicCalls);

    ModuleWalk(ModuleFacts facts) {
        super(new Cursor(facts));
    }

    List<Diagnostic> run() {
        try {
            for (FunctionData function : facts.functions) {
                visit(function);
            }
            for (GlobalData.Kind kind : GlobalData.Kind.values()) {
                GlobalData global = kind == GlobalData.Kind.FUNCTION ? null : globals.first(kind);
                for (; global != null; global = global.next()) {
                    visit(global);
                }
            }
            visit(null);
            return List.copyOf(report.diagnostics());
        } catch (Reporter.Full tooMany) {
            return List.copyOf(report.diagnostics());
        }
    }

    /** Checks a global, or with null the module as a whole. */
    private void visit(@Nullable GlobalData global) {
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
        metadata.checkGlobal(global);
        if (global instanceof FunctionData function && !function.isDeclaration()) {
            bodies.check(body());
        }
    }

    private void checkModule() {
        metadata.checkModule();
        intrinsicCalls.checkModule();
    }
}
