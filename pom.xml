<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.llvmkit</groupId>
  <artifactId>llvmkit-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>llvmkit</name>
  <description>LLVM IR for the JVM, in pure Java.</description>

  <licenses>
    <license>
      <name>Apache-2.0 WITH LLVM-exception</name>
    </license>
  </licenses>

  <modules>
    <module>llvmkit-testing</module>
    <module>llvmkit-support</module>
    <module>llvmkit-tablegen</module>
    <module>llvmkit-inlining</module>
    <module>llvmkit-ir</module>
    <module>llvmkit-asmparser</module>
    <module>llvmkit-bitcode</module>
    <module>llvmkit-transforms</module>
    <module>llvmkit-interpreter</module>
    <module>llvmkit-processor</module>
    <module>llvmkit-cli</module>
    <module>llvmkit-examples</module>
    <module>llvmkit-bom</module>
    <module>upstream-fixtures</module>
    <module>llvmkit-bench</module>
    <module>llvmkit-fuzz</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.deploy.skip>false</maven.deploy.skip>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The time of every entry of every archive, so that a build can be reproduced. It moves with the version. -->
    <project.build.outputTimestamp>2027-01-01T00:00:00Z</project.build.outputTimestamp>
    <!-- Where only short and marked methods are inlined, and the part of that which users cannot reach. See "Inlining" in docs/architecture.md. -->
    <inlining.packages>
      io.llvmkit.asmparser io.llvmkit.bitcode io.llvmkit.ir io.llvmkit.transforms
    </inlining.packages>
    <inlining.internal>
      io.llvmkit.bitcode.format io.llvmkit.bitcode.stream io.llvmkit.ir.internal io.llvmkit.transforms.util
    </inlining.internal>
    <errorprone.flags>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/generated-(test-)?sources/.* -Xep:EnumOrdinal:OFF -XepOpt:NullAway:OnlyNullMarked=true</errorprone.flags>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>it.unimi.dsi</groupId>
        <artifactId>fastutil-core</artifactId>
        <version>8.5.18</version>
      </dependency>
      <dependency>
        <groupId>org.ow2.asm</groupId>
        <artifactId>asm-commons</artifactId>
        <version>9.9.1</version>
      </dependency>
      <dependency>
        <groupId>com.palantir.javapoet</groupId>
        <artifactId>javapoet</artifactId>
        <version>0.23.0</version>
      </dependency>
      <dependency>
        <groupId>io.llvmkit</groupId>
        <artifactId>llvmkit-testing</artifactId>
        <version>${project.version}</version>
        <scope>test</scope>
      </dependency>
      <dependency>
        <groupId>io.llvmkit</groupId>
        <artifactId>llvmkit-inlining</artifactId>
        <version>${project.version}</version>
        <scope>provided</scope>
      </dependency>
      <dependency>
        <groupId>com.tngtech.archunit</groupId>
        <artifactId>archunit</artifactId>
        <version>1.5.1</version>
        <scope>test</scope>
      </dependency>
      <dependency>
        <groupId>com.google.testing.compile</groupId>
        <artifactId>compile-testing</artifactId>
        <version>0.24.0</version>
        <scope>test</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.0</version>
          <configuration>
            <compilerArgs>
              <!-- Qualified exports name modules that are built later. -->
              <arg>-Xlint:all,-module,-processing,-serial,-requires-automatic,-try</arg>
              <!-- Concatenation through invokedynamic costs every short run tens of milliseconds. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
          <executions>
            <execution>
              <id>inlining</id>
              <phase>process-classes</phase>
              <goals>
                <goal>java</goal>
              </goals>
              <configuration>
                <classpathScope>compile</classpathScope>
                <mainClass>io.llvmkit.inlining.RewriteClasses</mainClass>
                <arguments>
                  <argument>${project.build.outputDirectory}</argument>
                  <argument>${project.build.directory}/original-classes</argument>
                  <argument>${inlining.packages}</argument>
                  <argument>${inlining.internal}</argument>
                </arguments>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.3</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
            <systemPropertyVariables>
              <jqwik.database>${project.build.directory}/jqwik-database</jqwik.database>
              <jqwik.reporting.onlyfailures>true</jqwik.reporting.onlyfailures>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-assembly-plugin</artifactId>
          <version>3.7.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.0</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Error Prone and Spotless on all code, NullAway on the source. A warning fails the build. -->
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.flags} -Xep:NullAway:ERROR</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <!-- Tests are compiled into their module, but are no part of its API. -->
                    <arg>-Xlint:-exports</arg>
                    <arg>${errorprone.flags} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The sources and Javadoc of each published module, and the archive of the command line. -->
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <configuration>
              <skipSource>${maven.deploy.skip}</skipSource>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <skip>${maven.deploy.skip}</skip>
              <!-- A comment need not repeat its sentence in tags, nor a constant its name. -->
              <doclint>all,-missing</doclint>
              <failOnWarnings>true</failOnWarnings>
              <excludePackageNames>*.internal.*</excludePackageNames>
              <quiet>true</quiet>
              <locale>en</locale>
              <use>false</use>
              <bottom>Apache-2.0 WITH LLVM-exception</bottom>
              <additionalJOption>-J-XX:TieredStopAtLevel=1</additionalJOption>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
