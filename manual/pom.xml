<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pcg</groupId>
    <artifactId>pcg</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>manual</artifactId>
  <description>Runs every command and snippet in the README and the docs</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <!-- These tests are over before the optimising compiler could repay its cost. -->
    <test.options>-XX:TieredStopAtLevel=1</test.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pcg</groupId>
      <artifactId>pcg-viewer</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.pcg</groupId>
      <artifactId>game</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <!-- With the check for graphics that the viewer's tests and the game's share. -->
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../pcg-gl/src/test/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The pages write files where they are run. -->
          <workingDirectory>${project.build.directory}/reader</workingDirectory>
          <systemPropertyVariables>
            <checkout>${project.basedir}/..</checkout>
          </systemPropertyVariables>
          <environmentVariables>
            <ASCENT_HOME>${project.build.directory}/reader/ascent</ASCENT_HOME>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
