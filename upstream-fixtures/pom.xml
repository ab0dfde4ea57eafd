<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.llvmkit</groupId>
    <artifactId>llvmkit-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>upstream-fixtures</artifactId>
  <description>Inputs with LLVM 22's recorded answers, and the tests that need the parser. Not published.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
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
      <artifactId>llvmkit-testing</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>com.google.testing.compile</groupId>
      <artifactId>compile-testing</artifactId>
    </dependency>
  </dependencies>
</project>
