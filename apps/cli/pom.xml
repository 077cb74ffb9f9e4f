<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ansatz</groupId>
    <artifactId>ansatz-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ansatz-cli</artifactId>
  <name>Ansatz command line</name>
  <description>The ansatz command.</description>

  <properties>
    <ansatz.module>dev.ansatz.cli</ansatz.module>
    <ansatz.application>true</ansatz.application>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ansatz</groupId>
      <artifactId>ansatz-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ansatz</groupId>
      <artifactId>ansatz-lvq</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ansatz</groupId>
      <artifactId>ansatz-coreset</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ansatz</groupId>
      <artifactId>ansatz-hmm</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ansatz</groupId>
      <artifactId>ansatz-transfer</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ansatz</groupId>
      <artifactId>ansatz-invariance</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ansatz</groupId>
      <artifactId>ansatz-oscillators</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ansatz</groupId>
      <artifactId>ansatz-spiking</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ansatz</groupId>
      <artifactId>ansatz-revenue</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ansatz</groupId>
      <artifactId>ansatz-report</artifactId>
    </dependency>
    <dependency>
      <groupId>us.hebi.matlab.mat</groupId>
      <artifactId>mfl-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel-reader</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
    <dependency>
      <groupId>dev.ansatz</groupId>
      <artifactId>ansatz-core</artifactId>
      <type>test-jar</type>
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
              <outputFile>${project.build.directory}/ansatz.jar</outputFile>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.ansatz.cli.Main</mainClass>
                  <manifestEntries>
                    <Multi-Release>true</Multi-Release>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <!-- Lets Main load the Vector API without a flag and without its warning. -->
                    <Add-Exports>java.base/jdk.internal.module</Add-Exports>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <!-- These tests start the finished jar. -->
            <id>jar</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/*IT.java</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
