<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.llvmkit</groupId>
    <artifactId>llvmkit-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>llvmkit-transforms</artifactId>
  <description>The built-in passes and pipelines.</description>

  <dependencies>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-ir</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-interpreter</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-asmparser</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-testing</artifactId>
    </dependency>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-inlining</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
