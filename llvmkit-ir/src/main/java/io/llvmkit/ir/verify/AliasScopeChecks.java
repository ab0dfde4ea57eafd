package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Ref;

/** The nodes that say which accesses are independent: alias scopes, their domains, and access groups. */
final class AliasScopeChecks extends NodeChecks {
    enum Fault implements Rule {
        ALIAS_SCOPE,
        ALIAS_DOMAIN,
        ACCESS_GROUP
    }

    AliasScopeChecks(Cursor cursor) {
        super(cursor);
    }

    void checkScopes(int list) {
        if (!learnt.isNew(list, MetadataFacts.Role.SCOPE_LIST)) {
            return;
        }
        for (int i = 0, count = count(list); i < count; i++) {
            int scope = at(list, i);
            if (expectAt(Ref.isNode(scope), Fault.ALIAS_SCOPE, list, "a list of alias scopes holds only nodes", i)
                    && learnt.isNew(scope, MetadataFacts.Role.SCOPE)
                    && checkIdentified(
                            scope, 2, Fault.ALIAS_SCOPE, "an alias scope is an identity, a domain and perhaps a name")
                    && expect(
                            Ref.isNode(at(scope, 1)),
                            Fault.ALIAS_SCOPE,
                            scope,
                            "the domain of an alias scope must be a node",
                            at(scope, 1))) {
                checkIdentified(
                        at(scope, 1),
                        1,
                        Fault.ALIAS_DOMAIN,
                        "a domain of alias scopes is an identity and perhaps a name");
            }
        }
    }

    /** Scopes and domains both start with their identity, and may have a name after their other elements. */
    private boolean checkIdentified(int node, int least, Rule rule, String form) {
        int count = count(node);
        return expect(count == least || count == least + 1, rule, node, form, node)
                && expectAt(
                        at(node, 0) == node || isString(at(node, 0)),
                        rule,
                        node,
                        "the identity must be a string or the node itself",
                        0)
                && expectAt(
                        count == least || isString(at(node, least)), rule, node, "the name must be a string", least);
    }

    void checkAccessGroups(int node) {
        if (learnt.isNew(node, MetadataFacts.Role.ACCESS_GROUPS)) {
            for (int i = 0; i < count(node); i++) {
                expectAt(
                        hasCount(at(node, i), 0) && nodes.isDistinct(at(node, i)),
                        Fault.ACCESS_GROUP,
                        node,
                        "each access group must be 'distinct !{}'",
                        i);
            }
        }
    }
}
