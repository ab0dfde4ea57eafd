<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: importing this would also import the versions that the parent picks for its own tests. -->
  <groupId>io.llvmkit</groupId>
  <artifactId>llvmkit-bom</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <description>One version for all of llvmkit's libraries.</description>

  <licenses>
    <license>
      <name>Apache-2.0 WITH LLVM-exception</name>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.llvmkit</groupId>
        <artifactId>llvmkit-support</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.llvmkit</groupId>
        <artifactId>llvmkit-ir</artifactId>
        <version>${project.version}</version>
      </dependency>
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
        <artifactId>llvmkit-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>
