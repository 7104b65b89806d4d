<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pcg</groupId>
    <artifactId>pcg</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>samples</artifactId>
  <description>Lints the samples, each a project of its own, and tests our exports in real engines</description>

  <properties>
    <gdx.version>1.14.2</gdx.version>
    <jme.version>3.8.1-stable</jme.version>
    <more.sources>*/src/main/java/example/**/*.java</more.sources>
    <maven.install.skip>true</maven.install.skip>
    <nullaway>-XepOpt:NullAway:AnnotatedPackages=example -XepOpt:NullAway:KnownInitializers=com.badlogic.gdx.ApplicationAdapter.create,com.jme3.app.SimpleApplication.simpleInitApp</nullaway>
    <!-- These tests are over before the optimising compiler could repay its cost. -->
    <test.options>-XX:TieredStopAtLevel=1</test.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pcg</groupId>
      <artifactId>pcg-preview</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-headless</artifactId>
      <version>${gdx.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
      <version>${jme.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-plugins</artifactId>
      <version>${jme.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-desktop</artifactId>
      <version>${jme.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/plain/src/main/java/example</root>
                <root>${project.basedir}/own-step/src/main/java/example</root>
                <root>${project.basedir}/libgdx/src/main/java</root>
                <root>${project.basedir}/jme/src/main/java</root>
                <root>${project.basedir}/plugin/src/main/java</root>
                <root>${project.basedir}/tutorial/src/main/java</root>
                <root>${project.basedir}/web/src/main/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
