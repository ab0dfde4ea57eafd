package io.llvmkit.ir.verify;

import io.llvmkit.support.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A rule of the verifier. Each family of checks has an enum of them, whose names are published and so never change. */
interface Rule {
    /** Returns the name of the enum constant. */
    String name();

    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    default Severity severity() {
        return Severity.ERROR;
    }

    static List<String> allIds() {
        Rule[][] families = {
            AliasChecks.Fault.values(),
            AliasScopeChecks.Fault.values(),
            ArgumentUseChecks.Fault.values(),
            AssumptionChecks.Fault.values(),
            AttachmentChecks.Fault.values(),
            AttributeListChecks.Fault.values(),
            AttributeSetChecks.Fault.values(),
            BundleChecks.Fault.values(),
            CallChecks.Fault.values(),
            CollectionChecks.Fault.values(),
            ConstantChecks.Fault.values(),
            ControlIntrinsicChecks.Fault.values(),
            ConventionChecks.Fault.values(),
            ConvergenceChecks.Fault.values(),
            DebugCodeChecks.Warning.values(),
            DebugExpressionChecks.Warning.values(),
            DebugFieldChecks.Warning.values(),
            DebugNodeChecks.Warning.values(),
            DebugRecordChecks.Warning.values(),
            DebugTypeChecks.Warning.values(),
            DominanceChecks.Fault.values(),
            EscapedLocals.Fault.values(),
            ExceptionChecks.Fault.values(),
            FuncletChecks.Fault.values(),
            FunctionChecks.Fault.values(),
            GlobalAttachmentChecks.Fault.values(),
            GlobalChecks.Fault.values(),
            InlineAsmChecks.Fault.values(),
            IntrinsicCallChecks.Fault.values(),
            IntrinsicFamilyChecks.Common.values(),
            IntrinsicUseChecks.Fault.values(),
            ModuleFlagChecks.Fault.values(),
            NamedMetadataChecks.Fault.values(),
            NamedMetadataChecks.Warning.values(),
            NodeWalk.Fault.values(),
            NodeWalk.Warning.values(),
            NumberIntrinsicChecks.Fault.values(),
            PhiChecks.Fault.values(),
            PreallocationChecks.Fault.values(),
            ProfileChecks.Fault.values(),
            RangeChecks.Fault.values(),
            SpecialGlobalChecks.Fault.values(),
            StorageChecks.Fault.values(),
            StringAttributeChecks.Fault.values(),
            StructureChecks.Fault.values(),
            TailCallChecks.Fault.values(),
            TbaaChecks.Fault.values(),
            VectorIntrinsicChecks.Fault.values(),
        };
        List<String> ids = new ArrayList<>();
        for (Rule[] family : families) {
            for (Rule rule : family) {
                ids.add(rule.id());
            }
        }
        return List.copyOf(ids);
    }
}
