package io.llvmkit.ir.pass;

import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Suggestions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The passes that have names, from which pipelines are read in LLVM's syntax: {@code function(a,loop(b)),c<option>}. A pass
 * that is used only from code needs no registry. Fill one on one thread; then any number may parse with it.
 */
public final class PassRegistry {
    /** What a name stands for: a factory, or the text of a pipeline. */
    sealed interface Entry {}

    record Factory(Function<String, ? extends Pass> maker, boolean takesParameters) implements Entry {}

    record Alias(String text) implements Entry {}

    private final Map<String, Entry> entries = new TreeMap<>();
    private final Map<String, List<Step>> extensions = new TreeMap<>();

    /** While providers are being asked, their extensions wait here, since a later one may bring the point. */
    private @Nullable List<Runnable> waiting;

    private PassRegistry() {
        CorePasses.register(this);
    }

    /** Returns a registry with just {@code verify} and the passes that print analyses. */
    public static PassRegistry create() {
        return new PassRegistry();
    }

    /** Returns a registry that also has the passes of every {@link PassProvider} on the class path or the module path. */
    public static PassRegistry load() {
        return create().addAll(ServiceLoader.load(PassProvider.class));
    }

    /** As {@link #load()}, with the providers that a class loader can see. */
    public static PassRegistry load(ClassLoader loader) {
        return create().addAll(ServiceLoader.load(PassProvider.class, loader));
    }

    /**
     * Gives a name to a pass, which is made anew wherever a pipeline names it. The name may end in fixed parameters, as {@code
     * print<loops>} does.
     *
     * @throws LlvmkitException if the name is taken
     */
    public PassRegistry add(String name, Supplier<? extends Pass> maker) {
        return put(name, new Factory(parameters -> maker.get(), false));
    }

    /**
     * As {@link #add}, for a pass that is written {@code name} or {@code name<parameters>}. The maker gets the text between the
     * brackets, which may be empty, and refuses it by throwing {@link IllegalArgumentException}.
     */
    public PassRegistry addWithParameters(String name, Function<String, ? extends Pass> maker) {
        return put(name, new Factory(maker, true));
    }

    /** Gives a name to the text of a pipeline, in which {@code extension<POINT>} stands for what {@link #extend} adds. */
    public PassRegistry addPipeline(String name, String text) {
        for (String point : PipelineParser.extensionPoints(text)) {
            extensions.putIfAbsent(point, new ArrayList<>());
        }
        return put(name, new Alias(text));
    }

    /**
     * Adds a pass wherever a pipeline that is parsed later says {@code extension<point>}, after those added before.
     *
     * @throws LlvmkitException if no {@linkplain #addPipeline named pipeline} has the point
     */
    public PassRegistry extend(String point, Pass pass) {
        List<Step> added = extensions.get(point);
        if (waiting != null) {
            waiting.add(() -> extend(point, pass));
        } else if (added != null) {
            added.add(pass.step);
        } else {
            String advice = Suggestions.advice(point, extensions.keySet());
            throw new LlvmkitException("unknown-pass", "unknown extension point '" + point + "'" + advice);
        }
        return this;
    }

    /** Returns the names, sorted. */
    public Set<String> names() {
        return Collections.unmodifiableSet(entries.keySet());
    }

    /**
     * Reads a pipeline. It is an {@link Inspection} if no pass in it can change anything; {@link Transform#of} takes either kind.
     *
     * @throws LlvmkitException if the text is wrong, with the place in it
     */
    public Pass parse(String text) {
        return Pass.of(new PipelineParser(this, "<pipeline>", text, 0).parse());
    }

    @Nullable
    Entry find(String name) {
        return entries.get(name);
    }

    Map<String, List<Step>> extensions() {
        return extensions;
    }

    private PassRegistry addAll(Iterable<PassProvider> providers) {
        List<Runnable> later = new ArrayList<>();
        waiting = later;
        for (PassProvider provider : providers) {
            provider.register(this);
        }
        waiting = null;
        later.forEach(Runnable::run);
        return this;
    }

    private PassRegistry put(String name, Entry entry) {
        if (PipelineParser.isKeyword(name) || entries.putIfAbsent(name, entry) != null) {
            throw new LlvmkitException("pass-name-taken", "the pass name '" + name + "' is taken");
        }
        return this;
    }
}
