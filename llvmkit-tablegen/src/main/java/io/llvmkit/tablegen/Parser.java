package io.llvmkit.tablegen;

import io.llvmkit.tablegen.Statement.Assign;
import io.llvmkit.tablegen.Statement.Name;
import io.llvmkit.tablegen.Token.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses statements and the bodies of records. */
final class Parser {
    private final Tokens tokens;
    private final Scopes scopes = new Scopes();
    private final ExprParser exprs;

    /** The assignments of the enclosing {@code let} statements, outermost first. */
    private final List<Assign> lets = new ArrayList<>();

    private @Nullable Template multiclass;

    /** How many {@code foreach} and {@code if} statements enclose the position. */
    private int controlDepth;

    Parser(Tokens tokens) {
        this.tokens = tokens;
        this.exprs = new ExprParser(tokens, scopes);
    }

    Statement statement() {
        return tokens.nested(() -> {
            Token keyword = tokens.peek();
            if (!tokens.at(Kind.FIXED)) throw tokens.unexpected("a statement");
            tokens.next();
            return switch (keyword.text()) {
                case "class" -> classDefinition(keyword);
                case "multiclass" -> multiclassDefinition(keyword);
                case "def" -> def(keyword.place());
                case "defm" -> defm(keyword.place());
                case "defset" -> defset(keyword);
                case "deftype" -> deftype();
                case "defvar" -> defvar();
                case "foreach" -> foreach();
                case "if" -> conditional();
                case "let" -> let();
                case "assert" -> assertion();
                case "dump" -> dump();
                default -> throw keyword.place().error("expected a statement, found " + keyword.describe());
            };
        });
    }

    private List<Statement> braced() {
        tokens.expect("{");
        var body = new ArrayList<Statement>();
        while (!tokens.accept("}")) body.add(statement());
        return body;
    }

    private List<Statement> controlled() {
        controlDepth++;
        List<Statement> body = scopes.within(() -> tokens.at("{") ? braced() : List.of(statement()));
        controlDepth--;
        return body;
    }

    private void startTemplate(Token keyword) {
        scopes.takeGlobalUses();
        if (multiclass != null || controlDepth > 0)
            throw keyword.place().error(keyword.describe() + " cannot be inside a multiclass, 'foreach' or 'if'");
    }

    private Statement classDefinition(Token keyword) {
        startTemplate(keyword);
        Token name = tokens.identifier();
        Template template = scopes.classes.computeIfAbsent(name.text(), Template::new);
        if (!template.body.isEmpty() || !template.parameters.isEmpty() || scopes.aliases.containsKey(name.text()))
            throw Scopes.redefinition(name.text(), name.place());
        template.canBeParent = false;
        template.body = scopes.withinRecord(template.fieldNames, () -> {
            parameters(template);
            return recordBody(template.fieldNames, template.ancestors);
        });
        template.canBeParent = true;
        return new Statement.Define(template, scopes.takeGlobalUses());
    }

    private Statement multiclassDefinition(Token keyword) {
        startTemplate(keyword);
        Token name = tokens.identifier();
        var template = new Template(name.text());
        if (scopes.multiclasses.putIfAbsent(name.text(), template) != null)
            throw Scopes.redefinition(name.text(), name.place());
        multiclass = template;
        template.body = scopes.within(() -> {
            parameters(template);
            var parents = new ArrayList<Template.Use>();
            if (tokens.accept(":")) {
                do {
                    parents.add(parent(tokens.identifier(), true));
                } while (tokens.accept(","));
            }
            var sameName = new Name(null, new Expr.Local(name.place(), template.recordName));
            var body = new ArrayList<Statement>();
            body.add(new Statement.Expand(name.place(), sameName, parents, List.of()));
            if (parents.isEmpty() || !tokens.accept(";")) body.addAll(braced());
            return body;
        });
        template.canBeParent = true;
        multiclass = null;
        return new Statement.Define(template, scopes.takeGlobalUses());
    }

    private void parameters(Template template) {
        scopes.declareParameter(template.recordName, tokens.place());
        if (!tokens.accept("<")) return;
        template.parameters.addAll(tokens.separated(">", () -> {
            Type type = exprs.type();
            Token name = tokens.identifier();
            Expr fallback = tokens.accept("=") ? exprs.value() : null;
            var variable = new Variable(name.text(), false);
            scopes.declareParameter(variable, name.place());
            return new Template.Parameter(variable, type, fallback);
        }));
    }

    private Template.Use parent(Token name, boolean isMulticlass) {
        Template template = isMulticlass ? scopes.multiclassNamed(name) : scopes.classNamed(name);
        if (!template.canBeParent) throw name.place().error(name.describe() + " cannot derive from itself");
        return exprs.use(name, template);
    }

    private Statement def(Place place) {
        Name name = recordName();
        Set<String> fields = new HashSet<>();
        return new Statement.DefineRecord(
                place, name, scopes.withinRecord(fields, () -> recordBody(fields, new HashSet<>())));
    }

    private Name recordName() {
        Place place = tokens.place();
        int nameUses = scopes.nameUses();
        Expr written = exprs.atEndOfName() || tokens.accept("?") ? null : exprs.name();
        if (multiclass == null || scopes.nameUses() != nameUses) return new Name(null, written);
        return new Name(new Expr.Local(place, multiclass.recordName), written);
    }

    /** Parses the parents and the body, and puts the enclosing lets between them. */
    private List<Statement> recordBody(Set<String> fields, Set<Template> ancestors) {
        var steps = new ArrayList<Statement>();
        if (tokens.accept(":")) {
            do {
                Template.Use parent = parent(tokens.identifier(), false);
                Template template = parent.template();
                if (!ancestors.add(template))
                    throw parent.place().error("'" + template.name + "' is inherited already");
                ancestors.addAll(template.ancestors);
                fields.addAll(template.fieldNames);
                tokens.spend(template.ancestors.size() + template.fieldNames.size());
                steps.add(new Statement.Inherit(parent));
            } while (tokens.accept(","));
        }
        for (Assign let : lets) steps.add(checked(let, fields));
        if (tokens.accept(";")) return steps;
        if (!tokens.accept("{")) throw tokens.unexpected("'{' or ';'");
        while (!tokens.accept("}")) bodyItem(fields, steps);
        return steps;
    }

    private void bodyItem(Set<String> fields, List<Statement> steps) {
        if (tokens.accept("defvar")) {
            steps.add(defvar());
        } else if (tokens.accept("assert")) {
            steps.add(assertion());
        } else if (tokens.accept("dump")) {
            steps.add(dump());
        } else if (tokens.accept("let")) {
            steps.add(checked(assignment("{", "}"), fields));
            tokens.expect(";");
        } else {
            boolean mayStayUnresolved = tokens.accept("field");
            Type type = exprs.type();
            Token name = tokens.identifier();
            if (name.text().equals("NAME")) throw name.place().error("a field cannot be called 'NAME'");
            fields.add(name.text());
            steps.add(new Statement.Declare(name.place(), name.text(), type, mayStayUnresolved));
            if (tokens.accept("=")) steps.add(new Assign(name.place(), name.text(), List.of(), exprs.value()));
            tokens.expect(";");
        }
    }

    private static Assign checked(Assign let, Set<String> fields) {
        if (!fields.contains(let.name())) throw let.place().error("there is no field '" + let.name() + "' to set");
        return let;
    }

    private Assign assignment(String open, String close) {
        Token name = tokens.identifier();
        List<Expr.Range> bits = tokens.accept(open) ? exprs.ranges(close) : List.of();
        tokens.expect("=");
        return new Assign(name.place(), name.text(), bits, exprs.value());
    }

    private Statement defm(Place place) {
        Name name = recordName();
        tokens.expect(":");
        var multiclasses = new ArrayList<Template.Use>();
        var finish = new ArrayList<Statement>();
        do {
            Token parent = tokens.identifier();
            boolean isClass =
                    !multiclasses.isEmpty() && (!finish.isEmpty() || scopes.classes.containsKey(parent.text()));
            if (isClass) finish.add(new Statement.Inherit(parent(parent, false)));
            else multiclasses.add(parent(parent, true));
        } while (tokens.accept(","));
        tokens.expect(";");
        finish.addAll(lets);
        return new Statement.Expand(place, name, multiclasses, finish);
    }

    private Statement defset(Token keyword) {
        if (multiclass != null) throw keyword.place().error("'defset' cannot be inside a multiclass");
        Place place = tokens.place();
        if (!(exprs.type() instanceof Type.ListOf type)) throw place.error("a 'defset' must have a list type");
        Token name = tokens.identifier();
        tokens.expect("=");
        return new Statement.DefineSet(name.place(), name.text(), type, braced());
    }

    private Statement deftype() {
        Token name = tokens.identifier();
        tokens.expect("=");
        Place place = tokens.place();
        Type type = exprs.type();
        if (type instanceof Type.RecordOf) throw place.error("'deftype' cannot rename a class");
        if (scopes.classes.containsKey(name.text()) || scopes.aliases.putIfAbsent(name.text(), type) != null)
            throw Scopes.redefinition(name.text(), name.place());
        tokens.expect(";");
        return new Statement.Block(place, List.of());
    }

    private Statement defvar() {
        Token name = tokens.identifier();
        tokens.expect("=");
        int nameUses = scopes.nameUses();
        Expr value = exprs.value();
        tokens.expect(";");
        if (scopes.isGlobal()) return new Statement.DefineGlobal(name.place(), name.text(), value);
        return new Statement.DefineLocal(scopes.declare(name, scopes.nameUses() != nameUses), value);
    }

    private Statement foreach() {
        Token name = tokens.identifier();
        tokens.expect("=");
        List<Expr.Range> items = tokens.accept("{") ? exprs.ranges("}") : List.of(exprs.range());
        tokens.expect("in");
        return scopes.within(() -> new Statement.Foreach(scopes.declare(name, false), items, controlled()));
    }

    private Statement conditional() {
        Expr condition = exprs.value();
        tokens.expect("then");
        return new Statement.If(condition, controlled(), tokens.accept("else") ? controlled() : List.of());
    }

    private Statement let() {
        int outer = lets.size();
        lets.addAll(tokens.separated("in", () -> assignment("<", ">")));
        Statement body =
                tokens.at("{") ? new Statement.Block(tokens.place(), scopes.within(this::braced)) : statement();
        lets.subList(outer, lets.size()).clear();
        return body;
    }

    private Statement assertion() {
        Expr condition = exprs.value();
        tokens.expect(",");
        Expr message = exprs.value();
        tokens.expect(";");
        return new Statement.Assert(condition, message);
    }

    private Statement dump() {
        Expr message = exprs.value();
        tokens.expect(";");
        return new Statement.Dump(message);
    }
}
