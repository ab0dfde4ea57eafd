<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.llvmkit</groupId>
    <artifactId>llvmkit-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>llvmkit-inlining</artifactId>
  <description>The build step that decides what is inlined. Not published.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
    </dependency>
  </dependencies>
</project>
