package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.support.LlvmkitException;
import org.jspecify.annotations.Nullable;

/** Decides whether an editor works: it may be lent out, revoked, or confined to one function. */
final class Permit {

    private final ModuleStore store;
    private final @Nullable Permit lender;
    private final @Nullable FunctionData scope;
    private volatile int loans;
    private @Nullable Runnable beforeFirstEdit;
    private volatile boolean revoked;

    Permit(ModuleStore store) {
        this.store = store;
        this.lender = null;
        this.scope = null;
    }

    /** Borrows from a permit, which then does not work until every borrower is revoked. */
    Permit(Permit lender, @Nullable FunctionData scope, @Nullable Runnable beforeFirstEdit) {
        if (lender.revoked || (lender.scope != null && lender.scope != scope)) {
            throw lender.refusal();
        }
        this.store = lender.store;
        this.lender = lender;
        this.scope = scope;
        this.beforeFirstEdit = beforeFirstEdit;
        lender.countLoans(1);
    }

    synchronized void revoke() {
        if (lender != null && !revoked) {
            revoked = true;
            lender.countLoans(-1);
        }
    }

    /** Refuses an editor that does not work now. */
    void checkActive() {
        for (Permit permit = this; permit != null; permit = permit.lender) {
            if (permit.revoked) {
                throw permit.refusal();
            }
        }
        if (loans != 0) {
            throw Refusals.of(
                    "editor-lent", "a pass is running, and only the editor that it was given can change the module");
        }
    }

    /** Announces an edit of the module, outside any body. */
    void checkModule() {
        checkActive();
        announce();
        store.touchOutline();
    }

    /** Announces an edit of a body, and returns that. */
    Body check(Body body) {
        return isIdleOwner() && body.module() == store ? body : checkFully(body);
    }

    /** As {@link #check}, for a body that has passed it before. */
    void checkAgain(Body body) {
        if (!isIdleOwner()) {
            checkFully(body);
        }
    }

    private boolean isIdleOwner() {
        return lender == null && loans == 0;
    }

    private synchronized void countLoans(int change) {
        loans = loans + change;
    }

    private Body checkFully(Body body) {
        if (body.module() != store) {
            throw Refusals.foreign(Texts.nameOf(Handles.function(body)), body.module(), store);
        }
        checkActive();
        if (scope != null && scope != body.function()) {
            throw refusal();
        }
        announce();
        return body;
    }

    private void announce() {
        for (Permit permit = this; permit != null; permit = permit.lender) {
            if (permit.beforeFirstEdit != null) {
                permit.runHook();
            }
        }
    }

    private synchronized void runHook() {
        Runnable hook = beforeFirstEdit;
        if (hook != null) {
            hook.run();
            beforeFirstEdit = null;
        }
    }

    private LlvmkitException refusal() {
        return revoked || scope == null
                ? Refusals.of("editor-revoked", "this editor was given to a pass that has ended")
                : Refusals.of(
                        "editor-scope", "this editor can change only " + Texts.nameOf(new IrFunction(store, scope)));
    }
}
