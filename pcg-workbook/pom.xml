<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pcg</groupId>
    <artifactId>pcg</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>pcg-workbook</artifactId>
  <description>Reads and writes loot tables as .xlsx workbooks. Its tests are among those of the commands</description>

  <dependencies>
    <dependency>
      <groupId>dev.pcg</groupId>
      <artifactId>pcg-lib</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel</artifactId>
      <version>0.20.2</version>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel-reader</artifactId>
      <version>0.20.2</version>
    </dependency>
  </dependencies>
</project>
