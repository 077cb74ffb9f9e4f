<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These rules are about what it cannot see. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>
  <module name="LineLength">
    <property name="fileExtensions" value="java"/>
    <property name="max" value="120"/>
    <property name="ignorePattern" value="^import |https?://"/>
  </module>
  <module name="RegexpMultiline">
    <property name="fileExtensions" value="java"/>
    <property name="format" value="(?s)\Apackage dev\.ansatz\.(\w+)[.;].*dev\.ansatz\.(?!\1\.)\w+\.internal\b"/>
    <property name="message" value="A module may not use another's internal package. Give what it needs a named one."/>
  </module>
  <module name="TreeWalker">
    <module name="RegexpSinglelineJava">
      <property name="id" value="noFlags"/>
      <property name="format" value="&quot;[^&quot;]*(?&lt;![\w-])--[a-z]"/>
      <property name="ignoreComments" value="true"/>
      <property name="message" value="The library names no flag. Write option `NAME`, which the command line spells as one."/>
    </module>
    <module name="SuppressionXpathSingleFilter">
      <property name="id" value="noFlags"/>
      <property name="files" value="src.test.|ansatz.(cli|benchmarks|service)[\\/]|[\\/]submit[\\/]"/>
    </module>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="FinalClass"/>
    <module name="OneTopLevelClass"/>
    <module name="ModifierOrder"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="StringLiteralEquality"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="ConstantName"/>
    <module name="MethodLength">
      <property name="max" value="60"/>
    </module>
    <module name="CyclomaticComplexity">
      <property name="max" value="16"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="MissingJavadocType"/>
    <module name="MissingJavadocMethod">
      <property name="scope" value="protected"/>
    </module>
    <module name="SuppressionXpathSingleFilter">
      <property name="checks" value="MissingJavadocMethod"/>
      <property name="files" value="src.test.|[\\/](internal|benchmarks)[\\/]"/>
    </module>
    <module name="InvalidJavadocPosition"/>
    <module name="IllegalImport">
      <property name="id" value="vectorApi"/>
      <property name="illegalPkgs" value="jdk.incubator.vector"/>
    </module>
    <module name="SuppressionXpathSingleFilter">
      <property name="id" value="vectorApi"/>
      <property name="files" value="simd.Vector\w+\.java"/>
    </module>
  </module>
</module>
