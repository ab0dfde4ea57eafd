<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.llvmkit</groupId>
    <artifactId>llvmkit-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>llvmkit-cli</artifactId>
  <description>The llvmkit command.</description>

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
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/llvmkit.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <minimizeJar>true</minimizeJar>
              <filters>
                <!-- The jar doubles as the whole library, so only other people's classes are dropped when unused. -->
                <filter>
                  <artifact>io.llvmkit:*</artifact>
                  <includes>
                    <include>**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/maven/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>io.llvmkit.cli.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <finalName>llvmkit-${project.version}</finalName>
                  <descriptors>
                    <descriptor>src/assembly/archive.xml</descriptor>
                  </descriptors>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
