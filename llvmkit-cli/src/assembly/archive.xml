<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>bin</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
  <baseDirectory>llvmkit-${project.version}</baseDirectory>

  <!-- Modes are given, so that the checkout's do not matter. -->
  <fileSets>
    <fileSet>
      <directory>src/dist</directory>
      <outputDirectory>.</outputDirectory>
      <excludes>
        <exclude>bin/llvmkit</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>*.md</include>
        <include>LICENSE</include>
        <include>docs/**</include>
        <include>examples/**</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>src/dist/bin/llvmkit</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/llvmkit.jar</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
  </files>
</assembly>
