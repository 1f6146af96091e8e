<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>game</groupId>
  <artifactId>@NAME@</artifactId>
  <version>1.0-SNAPSHOT</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.throng</groupId>
        <artifactId>throng-bom</artifactId>
        <version>@VERSION@</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.throng</groupId>
      <artifactId>throng-world</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.throng</groupId>
      <artifactId>throng-game</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.throng</groupId>
      <artifactId>throng-store</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>dev.throng</groupId>
              <artifactId>throng-processor</artifactId>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <mainClass>game.Main</mainClass>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
