<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's project. test-release copies it out of the checkout, and builds it against the installed jars. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.llvmkit</groupId>
        <artifactId>llvmkit-bom</artifactId>
        <version>${llvmkit.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-asmparser</artifactId>
    </dependency>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-bitcode</artifactId>
    </dependency>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-transforms</artifactId>
    </dependency>
    <dependency>
      <groupId>io.llvmkit</groupId>
      <artifactId>llvmkit-interpreter</artifactId>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
        <configuration>
          <failOnWarning>true</failOnWarning>
          <compilerArgs>
            <arg>-Xlint:all,-processing</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>io.llvmkit</groupId>
              <artifactId>llvmkit-processor</artifactId>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
      </plugin>
    </plugins>
  </build>
</project>
