<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.throng</groupId>
    <artifactId>throng-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>throng-bom</artifactId>
  <packaging>pom</packaging>
  <description>One version for all of Throng's libraries.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.throng</groupId>
        <artifactId>throng-collections</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.throng</groupId>
        <artifactId>throng-spatial</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.throng</groupId>
        <artifactId>throng-simd</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.throng</groupId>
        <artifactId>throng-world</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.throng</groupId>
        <artifactId>throng-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.throng</groupId>
        <artifactId>throng-game</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.throng</groupId>
        <artifactId>throng-store</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.throng</groupId>
        <artifactId>throng-json</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.throng</groupId>
        <artifactId>throng-explorer</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.throng</groupId>
        <artifactId>throng-gdx</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.throng</groupId>
        <artifactId>throng-postgres</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.throng</groupId>
        <artifactId>throng-cluster</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- Leaves out the parent, whose choice of test libraries would otherwise bind those who import this. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <configuration>
          <updatePomFile>true</updatePomFile>
          <pomElements>
            <dependencyManagement>interpolate</dependencyManagement>
            <dependencies>remove</dependencies>
          </pomElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
