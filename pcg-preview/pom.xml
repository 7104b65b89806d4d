<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pcg</groupId>
    <artifactId>pcg</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>pcg-preview</artifactId>
  <description>Pictures of generated content, drawn without a display, and reports on meshes</description>

  <properties>
    <!-- These tests are over before the optimising compiler could repay its cost. -->
    <test.options>-XX:TieredStopAtLevel=1</test.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pcg</groupId>
      <artifactId>pcg-lib</artifactId>
    </dependency>
    <dependency>
      <groupId>de.javagl</groupId>
      <artifactId>obj</artifactId>
    </dependency>
  </dependencies>
</project>
