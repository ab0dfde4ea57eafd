package io.llvmkit.cli;

import io.llvmkit.ir.pass.PassProvider;
import io.llvmkit.ir.pass.PassRegistry;
import io.llvmkit.support.LlvmkitException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.zip.ZipFile;

/** Loads the passes in users' jars. The jars see each other, so one may be a library that another needs. */
final class Plugins {
    private static final String SERVICE_FILE = "META-INF/services/" + PassProvider.class.getName();

    private Plugins() {}

    static PassRegistry load(List<String> jars) {
        URL[] urls = new URL[jars.size()];
        boolean anyProvider = false;
        for (int i = 0; i < urls.length; i++) {
            Path path = Arguments.path(jars.get(i));
            try (var jar = new ZipFile(path.toFile())) {
                anyProvider |= jar.getEntry(SERVICE_FILE) != null;
                urls[i] = path.toUri().toURL();
            } catch (IOException e) {
                throw new UsageException("cannot read the plugin '" + jars.get(i) + "': " + FileErrors.reason(e));
            }
        }
        if (!anyProvider) {
            throw new UsageException("the plugin '" + jars.get(0) + "' has no file " + SERVICE_FILE);
        }
        try {
            return PassRegistry.load(new URLClassLoader(urls, Plugins.class.getClassLoader()));
        } catch (LlvmkitException e) {
            throw new UsageException(
                    "cannot load a plugin: " + e.diagnostics().get(0).message());
        } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
            throw new UsageException("cannot load a plugin: " + e + (e.getCause() == null ? "" : ": " + e.getCause()));
        }
    }
}
