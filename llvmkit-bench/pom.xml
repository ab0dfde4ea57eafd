<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.llvmkit</groupId>
    <artifactId>llvmkit-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>llvmkit-bench</artifactId>
  <description>JMH benchmarks, and their comparison with native LLVM. Not published.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <jmh.version>1.37</jmh.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-asmparser</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-bitcode</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-transforms</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-interpreter</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-testing</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
